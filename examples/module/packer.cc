// The tool half of the module, and a `sinew` that has it.

#include <cstdint>
#include <vector>

#include "hit_spheres.h"
#include "sinew/packer/built_in_modules.h"
#include "sinew/packer/cli/command_line.h"
#include "sinew/packer/link/asset_writer.h"
#ifdef WITH_STUDIO
#include "sinew/studio/command_line.h"
#endif

using namespace sinew::packer;  // NOLINT(google-build-using-namespace): to keep the example short.

std::vector<Field> Fields() {
  return {{.name = "skeleton",
           .kind = FieldKind::kReference,
           .help = "The skeleton that carries the spheres.",
           .required = true,
           .asset_type = "skeleton"},
          {.name = "radii",
           .kind = FieldKind::kPositive,
           .help = "A sphere's radius in metres, for each joint that has one.",
           .shape = FieldShape::kMap}};
}

AssetBytes Compile(const Definition& definition, const CompileContext& context) {
  std::vector<sinew::NameHash> joints;
  std::vector<float> radii;
  for (const JsonValue& sphere : definition.fields["radii"].children) {
    joints.push_back(sinew::HashName(sphere.key));
    radii.push_back(static_cast<float>(sphere.number));
  }
  AssetWriter writer(context.byte_order);
  writer.Reference(definition.IdOf(definition.fields["skeleton"]));
  writer << static_cast<uint32_t>(joints.size());
  writer.Array(joints);
  writer.Array(radii);
  return writer.Finish();
}

int main(int argc, char** argv) {
  static constexpr AssetCompiler kOurs[] = {
      {.type = &sinew::kAssetType<HitSpheres>, .fields = Fields, .compile = Compile}};
  std::vector<Module> modules = BuiltInModules();
  modules.emplace_back(kOurs);
#ifdef WITH_STUDIO
  return sinew::studio::RunWithStudio(argc, argv, modules);
#else
  return RunCommandLine(argc, argv, modules);
#endif
}
