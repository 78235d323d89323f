// The content, indexed once, so that a page costs the same however much content there is.

import type {
  BlogCategory,
  City,
  Content,
  Post,
  Service,
  ServiceCategory,
  Story,
  Tag,
  TextPage,
} from "../generated.ts";

export type CategoryGroup = ServiceCategory & { services: Service[] };
export type BlogGroup = BlogCategory & { posts: Post[] };
export type TagGroup = Tag & { posts: Post[] };

/** The look-ups are Maps, since a slug from a visitor may be `constructor`. */
export interface Catalogue extends Content {
  service: Map<string, Service>;
  city: Map<string, City>;
  cityNamed: Map<string, City>;
  citiesWithPages: City[];
  /** Newest first. */
  stories: { city: City; story: Story }[];
  post: Map<string, Post>;
  textPage: Map<string, TextPage>;
  category: Map<string, CategoryGroup>;
  /** The categories that hold a service. The others stay out of menus and lists. */
  stockedCategories: CategoryGroup[];
  blogCategory: Map<string, BlogGroup>;
  tag: Map<string, TagGroup>;
}

export function catalogueOf(content: Content): Catalogue {
  const { services, cities, posts } = content;
  const categories = content.serviceCategories.map((category) => ({
    ...category,
    services: services.filter((service) => service.category === category.id),
  }));
  const blogCategories = content.blogCategories.map((category) => ({
    ...category,
    posts: posts.filter((post) => post.category === category.slug),
  }));
  return {
    ...content,
    service: bySlug(services),
    city: bySlug(cities),
    cityNamed: new Map(cities.map((city) => [city.name, city])),
    citiesWithPages: cities.filter(({ servicePages }) => servicePages.length > 0),
    stories: cities
      .flatMap((city) => city.stories.map((story) => ({ city, story })))
      .sort((a, b) => Date.parse(b.story.date) - Date.parse(a.story.date)),
    post: bySlug(posts),
    textPage: bySlug(content.pages),
    category: bySlug(categories),
    stockedCategories: categories.filter((category) => category.services.length > 0),
    blogCategory: bySlug(blogCategories.filter((category) => category.posts.length > 0)),
    tag: tagsOf(posts),
  };
}

function bySlug<Item extends { slug: string }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.slug, item]));
}

function tagsOf(posts: Post[]): Map<string, TagGroup> {
  const groups = new Map<string, TagGroup>();
  for (const post of posts) {
    for (const tag of post.tags) {
      const group = groups.get(tag.slug) ?? { ...tag, posts: [] };
      group.posts.push(post);
      groups.set(tag.slug, group);
    }
  }
  return groups;
}
