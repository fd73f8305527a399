#ifndef SINEW_STUDIO_CATALOG_NODE_H_
#define SINEW_STUDIO_CATALOG_NODE_H_

#include <string>

#include "sinew/studio/catalog/revision.h"
#include "sinew/studio/catalog/tree.h"
#include "sinew/studio/catalog/workspace.h"
#include "sinew/studio/edit/editor.h"

namespace sinew::studio::catalog {

// The protocol's `Node`, for a row of the revision's tree.
std::string DescribeNode(const Revision& revision, const Tree::Row& row, const EntryView& view,
                         const Workspace& workspace);

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_NODE_H_
