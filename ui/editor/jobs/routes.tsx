import type { RouteObject } from "react-router-dom";
import { Article } from "./Article.tsx";
import { Holiday } from "./Holiday.tsx";
import { LocalPage } from "./LocalPage.tsx";
import { Download } from "./moving/Download.tsx";
import { MoveIn } from "./moving/MoveIn.tsx";
import { Notice } from "./Notice.tsx";
import { Photo } from "./Photo.tsx";
import { Price } from "./Price.tsx";
import { Review } from "./Review.tsx";
import { Story } from "./Story.tsx";
import { Samples } from "./start/Samples.tsx";
import { Start } from "./start/Start.tsx";
import { Town } from "./Town.tsx";
import "./jobs.css";
import "./moving/moving.css";

export const jobRoutes: RouteObject[] = [
  { path: "/jobs/price", element: <Price /> },
  { path: "/jobs/holiday", element: <Holiday /> },
  { path: "/jobs/notice", element: <Notice /> },
  { path: "/jobs/review", element: <Review /> },
  { path: "/jobs/photo", element: <Photo /> },
  { path: "/jobs/article", element: <Article /> },
  { path: "/jobs/town", element: <Town /> },
  { path: "/jobs/story", element: <Story /> },
  { path: "/jobs/local-page", element: <LocalPage /> },
  { path: "/start", element: <Start /> },
  { path: "/start/samples", element: <Samples /> },
  { path: "/move-in", element: <MoveIn /> },
  { path: "/download", element: <Download /> },
];
