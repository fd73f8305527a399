// Gives 32-bit systems 64-bit offsets. It has to come before any header.
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64  // NOLINT(readability-identifier-naming): the C library names it.
#endif

#include "sinew/platform/file_stream.h"

#include <errno.h>
#include <sys/stat.h>

#if defined(_WIN32)
#include <share.h>
#include <windows.h>

#include <string>
#else
#include <sys/types.h>
#endif

namespace sinew {
namespace {

#if defined(_WIN32)

using FileInfo = struct _stat64;

// The narrow functions of Windows use the local code page. Invalid UTF-8 gives a path that is
// empty, and so is not found.
std::wstring Widen(const char* text) {
  const int size = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, nullptr, 0);
  std::wstring wide(static_cast<size_t>(size), L'\0');
  MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide.data(), size);
  return wide;
}

int Describe(const char* path, FileInfo* info) { return _wstat64(Widen(path).c_str(), info); }
int Describe(FILE* file, FileInfo* info) { return _fstat64(_fileno(file), info); }
FILE* OpenFile(const char* path, bool write) {
  return _wfsopen(Widen(path).c_str(), write ? L"wb" : L"rb", _SH_DENYNO);
}
int SeekFile(FILE* file, uint64_t position) {
  return _fseeki64(file, static_cast<int64_t>(position), SEEK_SET);
}

#else

using FileInfo = struct stat;

int Describe(const char* path, FileInfo* info) { return stat(path, info); }
int Describe(FILE* file, FileInfo* info) { return fstat(fileno(file), info); }
FILE* OpenFile(const char* path, bool write) { return fopen(path, write ? "wb" : "rb"); }
int SeekFile(FILE* file, uint64_t position) {
  return fseeko(file, static_cast<off_t>(position), SEEK_SET);
}

#endif

constexpr Status kNotOpen = {StatusCode::kIoError, "the file is not open"};
constexpr Status kIsFolder = {StatusCode::kIoError, "it is a folder, not a file"};

// Explains errno.
Status LastError(const char* otherwise) {
  switch (errno) {
    case ENOENT:
    case ENOTDIR:
      return {StatusCode::kNotFound, "no such file or folder"};
    case EACCES:
    case EPERM:
    case EROFS:
      return {StatusCode::kIoError, "permission denied"};
    case EISDIR:
      return kIsFolder;
    case ENOSPC:
      return {StatusCode::kIoError, "the disk is full"};
    case EMFILE:
    case ENFILE:
      return {StatusCode::kIoError, "too many files are open"};
    default:
      return {StatusCode::kIoError, otherwise};
  }
}

}  // namespace

FileStream::FileStream(const char* path, Mode mode) { static_cast<void>(Open(path, mode)); }

FileStream::~FileStream() { static_cast<void>(Close()); }

Status FileStream::Open(const char* path, Mode mode) {
  if (path == nullptr) return {StatusCode::kInvalidArgument, "the path is null"};
  if (opened()) return {StatusCode::kFailedPrecondition, "the stream is open already"};

  // This comes first because opening a pipe waits for a writer.
  FileInfo info;
  if (mode == Mode::kRead && Describe(path, &info) == 0) {
    if ((info.st_mode & S_IFMT) == S_IFDIR) return kIsFolder;
    if ((info.st_mode & S_IFMT) != S_IFREG)
      return {StatusCode::kIoError, "it is not a regular file"};
  }

  file_ = OpenFile(path, mode == Mode::kWrite);
  if (file_ == nullptr) return LastError("the file cannot be opened");
  // The size is that of the open file, as a rename may have replaced the one described above.
  if (Describe(file_, &info) != 0) {
    static_cast<void>(Close());
    return {StatusCode::kIoError, "the file's size cannot be read"};
  }
  mode_ = mode;
  size_ = static_cast<uint64_t>(info.st_size);
  return {};
}

Status FileStream::Close() {
  if (!opened()) return {};
  const bool lost_a_write = mode_ == Mode::kWrite && ferror(file_) != 0;
  const bool closed = fclose(file_) == 0;
  file_ = nullptr;
  position_ = size_ = 0;
  if (!closed) return LastError("the file cannot be closed");
  if (lost_a_write) return {StatusCode::kIoError, "an earlier write failed"};
  return {};
}

Status FileStream::Read(void* buffer, size_t size, size_t* count) {
  *count = 0;
  if (!opened()) return kNotOpen;
  if (mode_ != Mode::kRead) return {StatusCode::kIoError, "the file was opened for writing"};
  if (size == 0) return {};
  clearerr(file_);
  *count = fread(buffer, 1, size, file_);
  Advance(*count);
  if (ferror(file_) != 0) return LastError("the file cannot be read");
  return {};
}

Status FileStream::Write(const void* data, size_t size) {
  if (!opened()) return kNotOpen;
  if (mode_ != Mode::kWrite) return {StatusCode::kIoError, "the file was opened for reading"};
  if (size == 0) return {};
  const size_t count = fwrite(data, 1, size, file_);
  Advance(count);
  if (count != size) return LastError("the file cannot be written");
  return {};
}

Status FileStream::Seek(uint64_t position) {
  if (!opened()) return kNotOpen;
  if (position > size_) return kSeekPastEnd;
  if (SeekFile(file_, position) != 0) return LastError("the file cannot seek");
  position_ = position;
  return {};
}

void FileStream::Advance(size_t count) {
  position_ += count;
  if (position_ > size_) size_ = position_;
}

}  // namespace sinew
