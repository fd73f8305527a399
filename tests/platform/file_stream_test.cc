#include "sinew/platform/file_stream.h"

#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>

#if defined(__linux__)
#include <sys/resource.h>
#include <sys/stat.h>
#endif

namespace sinew {
namespace {

constexpr FileStream::Mode kWrite = FileStream::Mode::kWrite;

// A file for one test, which the standard library reads and writes.
class TestFile {
 public:
  explicit TestFile(const std::string& name) : utf8_(::testing::TempDir() + name) {}
  ~TestFile() { std::filesystem::remove(path()); }

  const char* utf8() const { return utf8_.c_str(); }
  std::filesystem::path path() const { return std::u8string(utf8_.begin(), utf8_.end()); }

  void Write(const std::string& text) const { std::ofstream(path(), std::ios::binary) << text; }
  std::string Read() const {
    std::ifstream file(path(), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

 private:
  std::string utf8_;
};

TEST(FileStream, ReadsWhatTheStandardLibraryWroteUnderAUtf8Name) {
  const TestFile file("épée 剣.bin");
  file.Write("ab\r\n\032cd");
  FileStream stream(file.utf8());
  ASSERT_TRUE(stream.opened());
  EXPECT_EQ(stream.Size(), 7u);

  char text[16] = {};
  size_t count = 0;
  ASSERT_TRUE(stream.Read(text, sizeof(text), &count).ok());
  EXPECT_EQ(std::string(text, count), file.Read());
  ASSERT_TRUE(stream.Read(text, sizeof(text), &count).ok());
  EXPECT_EQ(count, 0u);

  EXPECT_FALSE(stream.Seek(8).ok());
  ASSERT_TRUE(stream.Seek(5).ok());
  ASSERT_TRUE(stream.ReadExactly(text, 1).ok());
  EXPECT_EQ(text[0], 'c');
  EXPECT_EQ(stream.Tell(), 6u);
}

TEST(FileStream, ReplacesAFileAndCanGoBackToPatchIt) {
  const TestFile file("written.bin");
  file.Write("something much longer");
  FileStream stream(file.utf8(), kWrite);
  ASSERT_TRUE(stream.Write("....\nbody", 9).ok());
  ASSERT_TRUE(stream.Seek(0).ok());
  ASSERT_TRUE(stream.Write("head", 4).ok());
  EXPECT_EQ(stream.Size(), 9u);
  ASSERT_TRUE(stream.Close().ok());
  EXPECT_EQ(file.Read(), "head\nbody");
}

TEST(FileStream, SaysWhyItCannotOpen) {
  const TestFile missing("missing/file");
  FileStream stream;
  EXPECT_EQ(stream.Open(missing.utf8()).code(), StatusCode::kNotFound);
  EXPECT_EQ(stream.Open(missing.utf8(), kWrite).code(), StatusCode::kNotFound);
  EXPECT_EQ(stream.Open(nullptr).code(), StatusCode::kInvalidArgument);
  EXPECT_STREQ(stream.Open(".").message(), "it is a folder, not a file");
  EXPECT_FALSE(stream.opened());
}

TEST(FileStream, RefusesCallsThatDoNotSuitItsState) {
  const TestFile file("state.bin");
  char byte = 0;
  FileStream stream;
  EXPECT_FALSE(stream.ReadExactly(&byte, 1).ok());
  EXPECT_FALSE(stream.Write(&byte, 1).ok());
  EXPECT_FALSE(stream.Seek(0).ok());

  ASSERT_TRUE(stream.Open(file.utf8(), kWrite).ok());
  ASSERT_TRUE(stream.Write("x", 1).ok());
  EXPECT_EQ(stream.Open(file.utf8()).code(), StatusCode::kFailedPrecondition);
  EXPECT_EQ(stream.ReadExactly(&byte, 1).code(), StatusCode::kIoError);
  ASSERT_TRUE(stream.Close().ok());

  ASSERT_TRUE(stream.Open(file.utf8()).ok());
  EXPECT_EQ(stream.Tell(), 0u);
  EXPECT_EQ(stream.Write(&byte, 1).code(), StatusCode::kIoError);
}

#if defined(__linux__)

TEST(FileStream, ReadsPastFourGigabytes) {
  constexpr uint64_t kHole = uint64_t{5} << 30;  // It takes no room on disk.
  const TestFile file("sparse.bin");
  std::ofstream(file.path(), std::ios::binary).seekp(kHole).put('z');
  FileStream stream(file.utf8());
  EXPECT_EQ(stream.Size(), kHole + 1);
  char byte = 0;
  ASSERT_TRUE(stream.Seek(kHole).ok());
  ASSERT_TRUE(stream.ReadExactly(&byte, 1).ok());
  EXPECT_EQ(byte, 'z');
}

TEST(FileStream, RefusesAPipeRatherThanWaitOnIt) {
  const TestFile pipe("pipe");
  ASSERT_EQ(mkfifo(pipe.utf8(), 0600), 0);
  EXPECT_STREQ(FileStream().Open(pipe.utf8()).message(), "it is not a regular file");
}

TEST(FileStream, ReportsABufferedWriteThatFailsOnClosing) {
  const TestFile file("limited.bin");
  FileStream stream(file.utf8(), kWrite);
  ASSERT_TRUE(stream.Write("too long", 8).ok());

  rlimit before;
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &before), 0);
  const rlimit small = {4, before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const Status status = stream.Close();
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(status.code(), StatusCode::kIoError);
}

#endif

}  // namespace
}  // namespace sinew
