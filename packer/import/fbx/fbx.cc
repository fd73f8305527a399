#include "sinew/packer/import/fbx/fbx.h"

#include <string_view>
#include <utility>
#include <vector>

#include "sinew/packer/import/fbx/animation.h"
#include "sinew/packer/import/fbx/departures.h"
#include "sinew/packer/import/fbx/forecast.h"
#include "sinew/packer/import/fbx/mesh.h"
#include "sinew/packer/import/fbx/scene.h"
#include "sinew/packer/import/fbx/skeleton.h"
#include "sinew/packer/import/fbx/space.h"
#include "sinew/packer/import/fbx/take.h"

namespace sinew::packer::internal {

RawSource ImportFbx(std::string_view bytes, const SourceFile& source, Diagnostics& diagnostics) {
  fbx::Ledger ledger(bytes.size(), diagnostics);
  const fbx::Document document(bytes, ledger);
  const fbx::Scene scene(document);
  const fbx::Space space(scene.settings());
  fbx::Curves curves(scene);
  const std::vector<fbx::Take> takes = fbx::ReadTakes(scene, curves);
  fbx::Skeleton skeleton = fbx::ReadSkeleton(scene, space, takes);
  fbx::ForecastSpending(takes, skeleton, ledger);

  RawSource result;
  result.animations = fbx::BakeTakes(takes, skeleton, space, ledger);
  result.meshes = fbx::ReadMeshes(scene, skeleton, space, source);
  fbx::WarnOfDepartures(scene, skeleton, takes);
  result.skeleton = std::move(skeleton.raw);
  return result;
}

}  // namespace sinew::packer::internal
