// The code and the project of docs/partitions.md.

#include <gtest/gtest.h>

#include <optional>
#include <string>
#include <utility>

#include "sinew/animation/assets/animation.h"
#include "sinew/animation/modules/core_types.h"
#include "sinew/partitions/index.h"
#include "sinew/partitions/loader.h"
#include "sinew/platform/default_allocator.h"
#include "sinew/platform/file_stream.h"
#include "sinew/tests/packer/cli/tool_testing.h"

namespace sinew::testing {
namespace {

Status LoadInPieces(const PartitionInfo& info, Stream& stream, Loader& loader) {
  PreparedPartition prepared;
  SINEW_RETURN_IF_ERROR(loader.Begin(info, &prepared));
  while (prepared.bytes_left() > 0) SINEW_RETURN_IF_ERROR(prepared.Read(stream, 64 * 1024));
  SINEW_RETURN_IF_ERROR(loader.Finish(prepared));
  SINEW_RETURN_IF_ERROR(loader.Reserve(loader.asset_count() + prepared.asset_count()));
  return loader.Commit(prepared);
}

class FolderFiles final : public PartitionFiles {
 public:
  explicit FolderFiles(std::string folder) : folder_(std::move(folder)) {}

  Stream* Open(const PartitionInfo& info) override {
    return &file_.emplace((folder_ + "/" + info.file).c_str());
  }

 private:
  std::string folder_;
  std::optional<FileStream> file_;
};

Status ReloadFrom(const std::string& folder, Loader& loader) {
  FileStream index_file((folder + "/" + Index::kFileName).c_str());
  Index index(DefaultAllocator());
  SINEW_RETURN_IF_ERROR(index.Load(index_file));
  FolderFiles files(folder);
  return loader.Reload(index, files);
}

using Manual = ToolTest;

TEST_F(Manual, AGameLoadsInPiecesAndItsHandleFollowsARepack) {
  Write("p/sinew.json", JsonBlocksOf("docs/partitions.md").at(0));
  Write("p/mocap/arm.bvh", ArmBvh());
  Json({"pack", "p", "-o", "out"});

  TypeRegistry types;
  ASSERT_TRUE(types.Add(CoreTypes()).ok());
  Loader loader(DefaultAllocator(), types);
  FileStream index_file(Path("out/index.sinew").c_str());
  Index index(DefaultAllocator());
  ASSERT_TRUE(index.Load(index_file).ok());
  FolderFiles files(Path("out"));
  for (const PartitionInfo& info : index.partitions()) {
    ASSERT_TRUE(LoadInPieces(info, *files.Open(info), loader).ok());
  }
  const auto clip = loader.FindHandle<Animation>(HashName("mocap/arm/clip"));
  EXPECT_EQ(loader.Get(clip)->duration(), 2 * kTicksPerSecond);

  Write("p/mocap/arm.bvh", ArmBvh() + "0 0\n");
  Json({"pack", "p", "-o", "out"});
  ASSERT_TRUE(ReloadFrom(Path("out"), loader).ok());
  EXPECT_EQ(loader.Get(clip)->duration(), 2 * kTicksPerSecond + kTicksPerSecond / 32);
}

}  // namespace
}  // namespace sinew::testing
