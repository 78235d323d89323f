import { Navigate, type RouteObject } from "react-router-dom";
import { formRoutes } from "./forms/routes.tsx";
import { jobRoutes } from "./jobs/routes.tsx";
import { Look } from "./look/Look.tsx";
import { Access } from "./screens/Access.tsx";
import { Checklist } from "./screens/Checklist.tsx";
import { Conflicts } from "./screens/Conflicts.tsx";
import { History } from "./screens/History.tsx";
import { Home } from "./screens/Home.tsx";
import { Publish } from "./screens/Publish.tsx";
import { WholePreview } from "./screens/WholePreview.tsx";

export const routes: RouteObject[] = [
  { path: "/", element: <Home /> },
  { path: "/publish", element: <Publish /> },
  { path: "/history", element: <History /> },
  { path: "/checklist", element: <Checklist /> },
  { path: "/conflicts", element: <Conflicts /> },
  { path: "/preview", element: <WholePreview /> },
  { path: "/look", element: <Look /> },
  { path: "/access", element: <Access /> },
  ...formRoutes,
  ...jobRoutes,
  { path: "*", element: <Navigate to="/" replace /> },
];
