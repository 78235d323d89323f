import { AboutPage } from "./AboutPage.tsx";
import { BlogPage } from "./BlogPage.tsx";
import { CategoryPage } from "./CategoryPage.tsx";
import { CityPage } from "./CityPage.tsx";
import { ContactPage } from "./ContactPage.tsx";
import { HomePage } from "./HomePage.tsx";
import { LocationsPage } from "./LocationsPage.tsx";
import { NotFoundPage } from "./NotFoundPage.tsx";
import { PostPage } from "./PostPage.tsx";
import { ReviewsPage } from "./ReviewsPage.tsx";
import { ServicePage } from "./ServicePage.tsx";
import { ServicesPage } from "./ServicesPage.tsx";
import { SitemapPage } from "./SitemapPage.tsx";
import { SuburbPage } from "./SuburbPage.tsx";
import { TextPage } from "./TextPage.tsx";

/** The components that a loader may name as a page's `view`. */
export const views = {
  about: AboutPage,
  blog: BlogPage,
  category: CategoryPage,
  city: CityPage,
  contact: ContactPage,
  home: HomePage,
  locations: LocationsPage,
  notFound: NotFoundPage,
  post: PostPage,
  reviews: ReviewsPage,
  service: ServicePage,
  services: ServicesPage,
  sitemap: SitemapPage,
  suburb: SuburbPage,
  text: TextPage,
};
