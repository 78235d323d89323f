import type { RouteObject } from "react-router-dom";
import { ContentScreen } from "./ContentScreen.tsx";
import { EditScreen } from "./EditScreen.tsx";
import { ListScreen } from "./ListScreen.tsx";
import { PicturesScreen } from "./PicturesScreen.tsx";
import "./screens.css";

export const formRoutes: RouteObject[] = [
  { path: "/content", element: <ContentScreen /> },
  { path: "/list/:kind", element: <ListScreen /> },
  { path: "/edit", element: <EditScreen /> },
  { path: "/pictures", element: <PicturesScreen /> },
];
