// The protocol's answers about partitions.

#ifndef SINEW_STUDIO_CATALOG_PARTITIONS_H_
#define SINEW_STUDIO_CATALOG_PARTITIONS_H_

#include <cstdint>
#include <optional>
#include <string>

#include "sinew/studio/catalog/layout.h"
#include "sinew/studio/catalog/snapshot.h"

namespace sinew::studio::catalog {

std::string DescribePartitions(const Snapshot& snapshot, const Layout& layout, uint64_t revision);
// Nothing if there is no such partition.
std::optional<std::string> DescribeContents(const Layout& layout, const std::string& partition);
std::string DescribeCopies(const Layout& layout, const std::string& path);

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_PARTITIONS_H_
