import type { RouteObject } from "react-router-dom";

export const jobRoutes: RouteObject[] = [];
