//! Estimates the work in painting a drawing, because painting cannot be stopped once it has begun.
//! The unit is one pixel of plain fill.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::{Group, Node, Paint, Path, Tree, filter};

/// A few seconds. As a layer's pixel costs `LAYER`, this also holds layers to 500 MB in all.
const BUDGET: f64 = 2e9;
const LAYER: f64 = 16.0;
const FILTER_STEP: f64 = 40.0;
const PHOTO: f64 = 30.0;
/// For each element, each point of a path and each dash.
const PIECE: f64 = 1000.0;
/// The painter cuts a layer down to this many canvases.
const LARGEST_LAYER: f64 = 25.0;

pub fn is_affordable(tree: &Tree, transform: Transform, (width, height): (u32, u32)) -> bool {
    let canvas = f64::from(width) * f64::from(height);
    let mut effort = Effort { spent: 0.0, largest_layer: canvas * LARGEST_LAYER };
    effort.group(tree.root(), transform, canvas).is_some()
}

/// Its methods give `None` once the budget is passed, which also bounds the estimating.
struct Effort {
    spent: f64,
    largest_layer: f64,
}

impl Effort {
    fn spend(&mut self, work: f64) -> Option<()> {
        self.spent += work;
        (self.spent <= BUDGET).then_some(())
    }

    /// `surface` is the area of the canvas or layer that is painted on.
    fn group(&mut self, group: &Group, outer: Transform, mut surface: f64) -> Option<()> {
        let transform = outer.pre_concat(group.transform());
        if group.should_isolate() {
            surface = area(group.layer_bounding_box().to_rect(), transform).min(self.largest_layer);
            self.spend(surface * LAYER)?;
        }
        for step in group.filters().iter().flat_map(|filter| filter.primitives()) {
            self.spend(PIECE + surface * filter_work(step.kind(), transform))?;
            if let filter::Kind::Image(image) = step.kind() {
                self.group(image.root(), transform, surface)?;
            }
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            self.spend(PIECE + surface * LAYER)?;
            self.group(clip.root(), transform.pre_concat(clip.transform()), surface)?;
        }
        for mask in std::iter::successors(group.mask(), |mask| mask.mask()) {
            self.spend(PIECE + surface * LAYER)?;
            self.group(mask.root(), transform, surface)?;
        }
        group.children().iter().try_for_each(|node| self.node(node, transform, surface))
    }

    fn node(&mut self, node: &Node, transform: Transform, surface: f64) -> Option<()> {
        self.spend(PIECE)?;
        match node {
            Node::Group(group) => self.group(group, transform, surface),
            Node::Path(path) => self.path(path, transform, surface),
            Node::Text(text) => self.group(text.flattened(), transform, surface),
            Node::Image(image) => match image.kind() {
                resvg::usvg::ImageKind::SVG(tree) => {
                    self.spend(surface * LAYER)?;
                    self.group(tree.root(), transform, surface)
                }
                _ => {
                    let whole = image.size().to_rect(0.0, 0.0)?;
                    let shown = area(whole, transform).min(surface);
                    self.spend((area(whole, Transform::identity()) + shown) * PHOTO)
                }
            },
        }
    }

    fn path(&mut self, path: &Path, transform: Transform, surface: f64) -> Option<()> {
        let covered = area(path.stroke_bounding_box(), transform).min(surface);
        let points = path.data().points();
        self.spend(covered + points.len() as f64 * PIECE)?;
        if let Some(dashes) = path.stroke().and_then(|stroke| stroke.dasharray()) {
            let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
            let count = length / dashes.iter().sum::<f32>() * dashes.len() as f32;
            self.spend(f64::from(count) * PIECE)?;
        }
        let paints = [path.fill().map(|it| it.paint()), path.stroke().map(|it| it.paint())];
        paints.into_iter().flatten().try_for_each(|paint| match paint {
            Paint::Color(_) => Some(()),
            Paint::LinearGradient(it) => self.spend(covered * it.stops().len() as f64),
            Paint::RadialGradient(it) => self.spend(covered * it.stops().len() as f64),
            Paint::Pattern(pattern) => {
                let transform = transform.pre_concat(pattern.transform());
                let tile = area(pattern.rect().to_rect(), transform);
                self.spend((tile + covered) * LAYER)?;
                self.group(pattern.root(), transform, tile)
            }
        })
    }
}

/// For each pixel of the layer.
fn filter_work(kind: &filter::Kind, transform: Transform) -> f64 {
    let (across, down) = transform.get_scale();
    let neighbours = match kind {
        filter::Kind::Morphology(it) => {
            let span = |radius: f32| 2.0 * f64::from(radius.ceil());
            2.0 * span(it.radius_x().get() * across) * span(it.radius_y().get() * down)
        }
        filter::Kind::ConvolveMatrix(it) => 4.0 * it.matrix().data().len() as f64,
        filter::Kind::Turbulence(it) => 100.0 * f64::from(it.num_octaves()),
        filter::Kind::Merge(it) => LAYER * it.inputs().len() as f64,
        _ => 0.0,
    };
    FILTER_STEP + neighbours
}

fn area(rect: Rect, transform: Transform) -> f64 {
    let (across, down) = transform.get_scale();
    (f64::from(rect.width() * across) + 1.0) * (f64::from(rect.height() * down) + 1.0)
}
