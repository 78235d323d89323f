// Each kind of content as a link, or as the few fields that its card shows.

import type { CityCardData } from "../components/CityCards.tsx";
import type { PostCardData } from "../components/PostCards.tsx";
import type { ServiceCardData } from "../components/ServiceCards.tsx";
import type { City, Post, Service, ServiceCategory, Suburb, TextPage } from "../generated.ts";
import type { LinkTo } from "../page.ts";
import { postcodeLabel } from "../rules/locations.ts";
import type { Catalogue } from "./catalogue.ts";

export const HOME: LinkTo = { href: "/", name: "Home" };
export const SERVICES: LinkTo = { href: "/services", name: "Services" };
export const LOCATIONS: LinkTo = { href: "/locations", name: "Locations" };
export const BLOG: LinkTo = { href: "/blog", name: "Blog" };
export const REVIEWS: LinkTo = { href: "/reviews", name: "Reviews" };
export const CONTACT: LinkTo = { href: "/contact", name: "Contact" };
export const SITEMAP: LinkTo = { href: "/sitemap", name: "Sitemap" };

type Named = { slug: string; name: string };

export const serviceLink = ({ slug, title }: Service): LinkTo => ({ href: `/services/${slug}`, name: title });
export const serviceInCityHref = (service: Service, city: City): string => `/services/${service.slug}/${city.slug}`;
export const categoryLink = ({ slug, name }: ServiceCategory): LinkTo => ({ href: `/services/category/${slug}`, name });
export const cityLink = ({ slug, name }: City): LinkTo => ({ href: `/locations/${slug}`, name });
export const suburbLink = (city: City, { slug, name }: Suburb): LinkTo => ({
  href: `/locations/${city.slug}/${slug}`,
  name,
});
export const postLink = ({ slug, title }: Post): LinkTo => ({ href: `/blog/${slug}`, name: title });
export const blogCategoryLink = ({ slug, name }: Named): LinkTo => ({ href: `/blog/category/${slug}`, name });
export const tagLink = ({ slug, name }: Named): LinkTo => ({ href: `/blog/tag/${slug}`, name });
export const textPageLink = ({ slug, title }: TextPage): LinkTo => ({ href: `/${slug}`, name: title });

export function serviceCard({ slug, title, description, icon }: Service): ServiceCardData {
  return { href: `/services/${slug}`, name: title, description, icon };
}

export function cityCard(city: City): CityCardData {
  return { ...cityLink(city), description: city.description, postcode: postcodeLabel(city.postcodeAreas) };
}

export function postCard(catalogue: Catalogue, post: Post): PostCardData {
  const { slug, title, excerpt, date, image } = post;
  const categoryName = catalogue.blogCategory.get(post.category)?.name ?? "";
  return { slug, title, excerpt, date, image, categoryName };
}
