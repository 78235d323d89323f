use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The icons that content may name. `ui/components/icons.ts` must draw each, or it fails to compile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema, Serialize)]
#[schemars(extend("x-widget" = "icon"))]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ContentIcon {
    BadgeCheck,
    Building,
    Car,
    ClipboardCheck,
    Clock,
    Cog,
    DoorClosed,
    DoorOpen,
    Droplet,
    Fence,
    Flame,
    Hammer,
    House,
    #[default]
    Key,
    KeySquare,
    Lock,
    LockOpen,
    MapPin,
    Network,
    Pen,
    Pound,
    Shield,
    ShieldAlert,
    ShieldCheck,
    Siren,
    Smartphone,
    Store,
    UserCheck,
    Van,
    Vault,
    Warehouse,
    Wrench,
}
