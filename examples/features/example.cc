#include "sinew/examples/features/example.h"

#include <cstdio>
#include <cstdlib>
#include <string>

#include "sinew/animation/modules/core_types.h"
#include "sinew/animation/modules/standard_types.h"
#include "sinew/partitions/index.h"
#include "sinew/platform/file_stream.h"

using namespace sinew;

namespace {

[[noreturn]] void Die(const char* format, auto... values) {
  std::fflush(stdout);
  std::fprintf(stderr, format, values...);
  std::exit(1);
}

void Open(FileStream& file, const std::string& folder, const char* name) {
  const std::string path = folder + "/" + name;
  const Status status = file.Open(path.c_str());
  if (!status.ok()) Die("%s: %s\n", path.c_str(), status.message());
}

}  // namespace

void Check(Status status) {
  if (!status.ok()) Die("Failed: %s\n", status.message());
}

void Check(bool holds, const char* claim) {
  if (!holds) Die("Not true: %s\n", claim);
}

void CheckNear(double actual, double expected, double tolerance, const char* what) {
  if (Abs(actual - expected) <= tolerance) return;
  Die("Wrong: %s is %g, and should be within %g of %g\n", what, actual, tolerance, expected);
}

void CheckNear(Float3 actual, Float3 expected, double tolerance, const char* what) {
  if (Distance(actual, expected) <= tolerance) return;
  Die("Wrong: %s is (%g, %g, %g), and should be within %g of (%g, %g, %g)\n", what, actual.x,
      actual.y, actual.z, tolerance, expected.x, expected.y, expected.z);
}

void CheckSamePose(Span<const Matrix> a, Span<const Matrix> b) {
  Check(a.size() == b.size(), "both poses have the same joints");
  for (size_t joint = 0; joint < a.size(); ++joint) {
    for (int i = 0; i < 4; ++i) {
      CheckNear(Xyz(a[joint].columns[i]), Xyz(b[joint].columns[i]), 1e-5, "a joint's matrix");
    }
  }
}

Assets::Assets() {
  Check(types_.Add(CoreTypes()));
  Check(types_.Add(StandardTypes()));
}

Assets::Assets(int argc, char** argv) : Assets() {
  if (argc != 2) Die("usage: %s PACKED_FOLDER\n", argv[0]);
  FileStream index_file;
  Open(index_file, argv[1], Index::kFileName);
  Index index(DefaultAllocator());
  Check(index.Load(index_file));
  for (const PartitionInfo& partition : index.partitions()) {
    FileStream file;
    Open(file, argv[1], partition.file);
    Check(loader_.Load(partition, file));
  }
}

Assets::Assets(Span<const uint8_t> partition) : Assets() { Check(loader_.Load(partition)); }
