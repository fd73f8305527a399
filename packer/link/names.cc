#include "sinew/packer/link/names.h"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "sinew/base/io/archive.h"
#include "sinew/partitions/internal/file_format.h"

namespace sinew::packer {
namespace {

using sinew::internal::FileHeader;
using sinew::internal::FileKind;

constexpr Status kInconsistent = {StatusCode::kCorrupt, "the names file contradicts itself"};

// The file is a FileHeader, then a Names. A struct is its fields, in the order below. A string, a
// vector or a map is a 32-bit count, then its elements.
template <typename T>
void ForFields(T& r, auto fields) {
  using Record = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Record, Names>) {
    fields(r.partitions, r.assets);
  } else if constexpr (std::is_same_v<Record, NamedPartition>) {
    fields(r.name, r.parent, r.assets);
  } else if constexpr (std::is_same_v<Record, NamedAsset>) {
    fields(r.path, r.type, r.source, r.bytes, r.references, r.notes);
  } else if constexpr (std::is_same_v<Record, Notes>) {
    fields(r.figures, r.names);
  } else {
    fields(r.first, r.second);
  }
}

template <typename T>
void Write(AssetWriter& writer, const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    writer << value;
  } else if constexpr (requires { value.size(); }) {
    writer << static_cast<uint32_t>(value.size());
    for (const auto& element : value) Write(writer, element);
  } else {
    ForFields(value, [&](const auto&... fields) { (Write(writer, fields), ...); });
  }
}

template <typename T>
void Read(InputArchive& archive, T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    archive >> value;
  } else if constexpr (requires { value.size(); }) {
    uint32_t count;
    for (archive >> count; count > 0 && archive.ok(); --count) {
      if constexpr (requires { typename T::mapped_type; }) {
        std::pair<typename T::key_type, typename T::mapped_type> entry;
        Read(archive, entry);
        value.insert(std::move(entry));
      } else {
        value.push_back({});
        Read(archive, value.back());
      }
    }
  } else {
    ForFields(value, [&](auto&... fields) { (Read(archive, fields), ...); });
  }
}

}  // namespace

const NamedAsset* Names::Find(std::string_view path) const {
  const auto found = std::ranges::lower_bound(assets, path, std::less<>(), &NamedAsset::path);
  return found != assets.end() && found->path == path ? &*found : nullptr;
}

PackedFile WriteNames(const Names& names, ByteOrder byte_order) {
  PackedFileWriter file(FileKind::kNames, byte_order);
  Write(file.body(), names);
  return file.Finish();
}

Status ReadNames(Span<const uint8_t> bytes, uint64_t checksum, Names* names) {
  FileHeader header;
  SINEW_RETURN_IF_ERROR(CheckFile(bytes, FileKind::kNames, &header));
  if (header.checksum != checksum) {
    return {StatusCode::kMismatch, "the names are from another build than the index"};
  }
  InputArchive archive(bytes.first(static_cast<size_t>(header.size)), header.byte_order);
  archive.Skip(sinew::internal::StoredSize<FileHeader>());
  *names = {};
  Read(archive, *names);
  SINEW_RETURN_IF_ERROR(archive.status());

  for (const NamedPartition& partition : names->partitions) {
    for (const uint32_t asset : partition.assets) {
      if (asset >= names->assets.size()) return kInconsistent;
    }
  }
  const bool sorted = std::ranges::is_sorted(names->assets, {}, &NamedAsset::path);
  return sorted && archive.remaining() == 0 ? Status() : kInconsistent;
}

}  // namespace sinew::packer
