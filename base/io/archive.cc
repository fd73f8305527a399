#include "sinew/base/io/archive.h"

namespace sinew {
namespace {

constexpr Status kNotOpen = {StatusCode::kIoError, "the stream is not open"};

}  // namespace

OutputArchive::OutputArchive(Stream& stream, ByteOrder order) : stream_(&stream), order_(order) {
  if (!stream.opened()) Fail(kNotOpen);
}

void OutputArchive::WriteWords(const void* words, size_t word_size, size_t count) {
  const auto* next = static_cast<const uint8_t*>(words);
  size_t size = word_size * count;
  if (order_ == kNativeByteOrder || word_size == 1) {
    if (ok() && size > 0) Fail(stream_->Write(next, size));
    return;
  }
  uint8_t swapped[256];
  while (ok() && size > 0) {
    const size_t part = size < sizeof(swapped) ? size : sizeof(swapped);
    __builtin_memcpy(swapped, next, part);
    SwapBytes(swapped, word_size, part / word_size);
    Fail(stream_->Write(swapped, part));
    next += part;
    size -= part;
  }
}

InputArchive::InputArchive(Stream& stream, ByteOrder order) : stream_(&stream), order_(order) {
  if (!stream.opened()) Fail(kNotOpen);
}

// Every read comes through here. One copy of it keeps the callers small.
[[gnu::noinline]] void InputArchive::ReadWords(void* words, size_t word_size, size_t count) {
  const size_t size = word_size * count;
  if (size == 0) return;
  if (stream_ != nullptr) {
    if (ok()) status_ = stream_->ReadExactly(words, size);
  } else if (ok() && size <= bytes_.size() - offset_) {
    __builtin_memcpy(words, bytes_.data() + offset_, size);
    offset_ += size;
  } else {
    Fail(Stream::kTruncated);
  }

  if (!ok()) {
    __builtin_memset(words, 0, size);
  } else if (order_ != kNativeByteOrder) {
    SwapBytes(words, word_size, count);
  }
}

bool InputArchive::ReadBool() {
  uint8_t byte;
  *this >> byte;
  if (byte > 1) Fail({StatusCode::kCorrupt, "a bool is neither 0 nor 1"});
  return byte == 1;
}

void InputArchive::ReadByteOrder() {
  ByteOrder order;
  *this >> order;
  if (order > ByteOrder::kBig) Fail({StatusCode::kCorrupt, "the byte order is unknown"});
  if (ok()) order_ = order;
}

void InputArchive::ReadTag(NameHash tag) {
  NameHash stored;
  *this >> stored;
  if (stored != tag) Fail({StatusCode::kCorrupt, "the data is not of the expected type"});
}

uint32_t InputArchive::ReadVersion(uint32_t newest) {
  uint32_t version;
  *this >> version;
  if (version == kUnversioned) Fail({StatusCode::kCorrupt, "a version is 0"});
  if (version > newest) Fail({StatusCode::kUnsupported, "the data is of a newer version"});
  return version;
}

bool InputArchive::TestTag(NameHash tag) {
  if (!ok()) return false;
  const uint64_t start = position();
  NameHash stored;
  *this >> stored;
  if (status_.code() == Stream::kTruncated.code()) status_ = {};
  Seek(start);
  return ok() && stored == tag;
}

void InputArchive::Skip(uint64_t size) {
  if (size > remaining()) Fail(Stream::kTruncated);
  Seek(position() + size);
}

void InputArchive::Seek(uint64_t position) {
  if (!ok()) return;
  if (stream_ != nullptr) {
    status_ = stream_->Seek(position);
  } else {
    offset_ = static_cast<size_t>(position);
  }
}

}  // namespace sinew
