#include "sinew/platform/conformance/conformance.h"

namespace sinew::conformance {
namespace {

// One line of text. What does not fit is dropped.
class Line {
 public:
  Line& Text(const char* text) {
    while (*text != '\0') Put(*text++);
    return *this;
  }

  Line& Column(size_t column) {
    while (size_ < column) Put(' ');
    return *this;
  }

  Line& Hash(uint64_t hash) {
    for (int shift = 60; shift >= 0; shift -= 4) Put("0123456789abcdef"[hash >> shift & 15]);
    return *this;
  }

  // Right-aligned in at least `width` characters.
  Line& Number(uint64_t number, size_t width = 0) {
    char digits[20];
    size_t count = 0;
    for (; count == 0 || number != 0; number /= 10)
      digits[count++] = static_cast<char>('0' + number % 10);
    for (; width > count; --width) Put(' ');
    while (count > 0) Put(digits[--count]);
    return *this;
  }

  Status WriteTo(Stream& stream) {
    text_[size_] = '\n';
    return stream.Write(text_, size_ + 1);
  }

 private:
  void Put(char c) {
    if (size_ + 1 < sizeof(text_)) text_[size_++] = c;
  }

  char text_[100];
  size_t size_ = 0;
};

}  // namespace

Status Print(const Report& report, Stream& output) {
  constexpr size_t kHashColumn = 16;
  Line title;
  title.Number(report.clips).Text(report.clips == 1 ? " clip on " : " clips on ");
  SINEW_RETURN_IF_ERROR(title.Text(SimdTargetName(report.simd)).WriteTo(output));
  for (const JobResult& job : Span<const JobResult>(report.jobs, report.job_count)) {
    Line line;
    line.Text(job.name).Text(" ").Column(kHashColumn);
    if (job.frames == 0) line.Text("nothing to do");
    if (job.frames != 0) line.Hash(job.hash);
    if (job.nanoseconds != 0) line.Number(job.nanoseconds, 10).Text(" ns");
    SINEW_RETURN_IF_ERROR(line.WriteTo(output));
  }
  return Line().Text("hash").Column(kHashColumn).Hash(report.hash).WriteTo(output);
}

}  // namespace sinew::conformance
