import type { ReactNode } from "react";
import { Links } from "../../components/Links.tsx";
import { Box } from "../../components/Sidebar.tsx";
import type { LinkTo } from "../../page.ts";

export interface BlogSidebarData {
  expert: LinkTo[];
  categories: (LinkTo & { count: number })[];
  tags: (LinkTo & { count: number })[];
}

export function BlogSidebar({ expert, categories, tags }: BlogSidebarData): ReactNode {
  return (
    <div className="sidebar">
      {expert.length > 0 && (
        <Box title="Ask the Expert">
          <Links links={expert} className="rows" />
        </Box>
      )}
      <Box title="Categories">
        <Links links={categories} className="rows" />
      </Box>
      {tags.length > 0 && (
        <Box title="Popular Tags">
          <Links links={tags} className="chips" />
        </Box>
      )}
    </div>
  );
}
