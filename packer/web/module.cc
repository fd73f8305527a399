// The WebAssembly module's edge. web_demo/packer/instance.ts is its other side.
//
// An instance packs once and is thrown away, so nothing is ever unwound: the first exception ends
// the run. That saves building and downloading a C++ library that can catch them.

#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "sinew/packer/import/fbx/fbx.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/web/pack_source.h"

#define SINEW_FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name)))

namespace sinew::packer {
namespace page {

// Text and bytes go as the address of one of these.
struct Bytes {
  Bytes(const std::string& text) : data(text.data()), size(text.size()) {}
  Bytes(const std::vector<uint8_t>& bytes) : data(bytes.data()), size(bytes.size()) {}

  const void* data;
  size_t size;
};

// Gives -1 if there is no such file. The file with an empty name holds the source's name.
SINEW_FROM_PAGE(size) int Size(const Bytes& name);
SINEW_FROM_PAGE(read) void Read(const Bytes& name, char* out);
SINEW_FROM_PAGE(write) void Write(const Bytes& name, const Bytes& bytes);
SINEW_FROM_PAGE(say) void Say(bool is_error, const Bytes& message);
SINEW_FROM_PAGE(describe) void Describe(const Bytes& json);
// These two throw in JavaScript.
SINEW_FROM_PAGE(stop) __attribute__((noreturn)) void Stop();
SINEW_FROM_PAGE(outOfMemory) __attribute__((noreturn)) void OutOfMemory();

}  // namespace page

namespace {

Diagnostics* said = nullptr;

std::optional<std::string> ReadFromPage(const std::string& name) {
  const int size = page::Size(name);
  if (size < 0) return std::nullopt;
  std::string bytes(static_cast<size_t>(size), '\0');
  page::Read(name, bytes.data());
  return bytes;
}

void SayAll() {
  for (const Diagnostic& each : said->all()) {
    page::Say(each.severity == Severity::kError, each.ToString());
  }
}

}  // namespace

RawSource internal::ImportFbx(std::string_view, const SourceFile&, Diagnostics&) {
  Refuse("", "the packer in the browser leaves FBX out, to stay small",
         "Export the file as glb, or use the `sinew` tool, which reads FBX.");
}

// Emscripten's libraries expect these two of its JavaScript.
extern "C" [[noreturn]] void _abort_js() { __builtin_trap(); }

extern "C" [[noreturn]] void __cxa_throw(void* thrown, std::type_info* type, void* (*)(void*)) {
  if (*type == typeid(std::length_error) || *type == typeid(std::bad_array_new_length)) {
    page::OutOfMemory();
  }
  if (*type != typeid(internal::ImportError)) __builtin_trap();
  const auto& error = *static_cast<const internal::ImportError*>(thrown);
  said->Error(error.place, error.cause, error.fix);
  SayAll();
  page::Stop();
}

extern "C" __attribute__((export_name("pack"))) void Pack(double precision_mm, double scale) {
  std::set_new_handler([] { page::OutOfMemory(); });
  const std::string name = *ReadFromPage("");
  const std::string bytes = *ReadFromPage(name);
  Diagnostics diagnostics(name);
  said = &diagnostics;
  const Settings settings = {.import = {.scale = scale}, .precision_mm = precision_mm};
  const auto packed = PackSource({name, bytes, ReadFromPage}, settings, diagnostics);
  SayAll();
  if (!packed) page::Stop();
  for (const PackedFile& file : packed->files) page::Write(file.name, file.bytes);
  page::Describe(packed->contents);
}

}  // namespace sinew::packer
