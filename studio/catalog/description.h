#ifndef SINEW_STUDIO_CATALOG_DESCRIPTION_H_
#define SINEW_STUDIO_CATALOG_DESCRIPTION_H_

#include <string>

#include "sinew/studio/catalog/workspace.h"

namespace sinew::studio::catalog {

// The protocol's `Description`.
std::string DescribeTool(const Workspace& workspace);

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_DESCRIPTION_H_
