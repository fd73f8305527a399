#ifndef SINEW_PACKER_TRANSFORMATIONS_HEAD_TRACKING_H_
#define SINEW_PACKER_TRANSFORMATIONS_HEAD_TRACKING_H_

#include <vector>

#include "sinew/packer/modules/module.h"

// The tool half of head_tracking.
namespace sinew::packer::transformations {

std::vector<Field> HeadTrackingFields();
AssetBytes CompileHeadTracking(const Definition& definition, const CompileContext& context);

}  // namespace sinew::packer::transformations

#endif  // SINEW_PACKER_TRANSFORMATIONS_HEAD_TRACKING_H_
