#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
namespace {

class CallbackFiles final : public PartitionFiles {
 public:
  CallbackFiles(Call& call, const sinew_partition_files* files) : callbacks_(call.Read(files)) {
    call.Check(callbacks_.open != nullptr, "the files need `open`");
  }
  ~CallbackFiles() { Close(); }

  Stream* Open(const PartitionInfo& info) override {
    Close();
    sinew_stream& stream = stream_.callbacks();
    stream = {.size = sizeof(stream)};
    is_open_ = callbacks_.open(callbacks_.user, info.file, &stream) == SINEW_OK;
    return is_open_ && stream.read != nullptr ? &stream_ : nullptr;
  }

 private:
  void Close() {
    if (internal::Exchange(is_open_, false) && callbacks_.close != nullptr) {
      callbacks_.close(callbacks_.user, &stream_.callbacks());
    }
  }

  sinew_partition_files callbacks_;
  CallbackStream stream_;
  bool is_open_ = false;
};

}  // namespace

extern "C" {

sinew_status sinew_loader_reload(sinew_loader* loader, const sinew_index* index,
                                 const sinew_partition_files* files, sinew_error* error) {
  Call call(error);
  call.Require(loader, index);
  CallbackFiles source(call, files);
  return call.Finish([&] { return loader->loader.Reload(index->index, source, call.failure()); });
}

sinew_status sinew_loader_prepare_reload(const sinew_loader* loader, const sinew_index* index,
                                         const sinew_partition_files* files,
                                         sinew_prepared** prepared, sinew_error* error) {
  Call call(error);
  call.RequireResult(prepared);
  call.Require(loader, index);
  CallbackFiles source(call, files);
  return call.Finish([&] {
    return Create(loader->allocator.callbacks(), prepared, [&](sinew_prepared& made) {
      made.is_reload = true;
      return loader->loader.PrepareReload(index->index, source, &made.reload, call.failure());
    });
  });
}

}  // extern "C"
}  // namespace sinew::c
