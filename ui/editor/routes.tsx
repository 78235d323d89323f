import { Navigate, type RouteObject } from "react-router-dom";
import { formRoutes } from "./forms/routes.tsx";
import { jobRoutes } from "./jobs/routes.tsx";
import { Home } from "./screens/Home.tsx";

export const routes: RouteObject[] = [
  { path: "/", element: <Home /> },
  ...formRoutes,
  ...jobRoutes,
  { path: "*", element: <Navigate to="/" replace /> },
];
