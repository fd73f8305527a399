#ifndef SINEW_PACKER_SUPPORT_JSON_WRITER_H_
#define SINEW_PACKER_SUPPORT_JSON_WRITER_H_

#include <string>
#include <string_view>

namespace sinew::packer {

// Builds one line of JSON, in the order of the calls, and puts in the commas.
class JsonWriter {
 public:
  JsonWriter& BeginObject() { return Begin('{'); }
  JsonWriter& EndObject() { return End('}'); }
  JsonWriter& BeginArray() { return Begin('['); }
  JsonWriter& EndArray() { return End(']'); }

  JsonWriter& Key(std::string_view key);
  // In text that is not UTF-8, each byte outside ASCII becomes U+FFFD.
  JsonWriter& String(std::string_view text);
  // In the fewest digits that read back as the same value of that type. Null if it is not finite.
  JsonWriter& Number(float number);
  JsonWriter& Number(double number);
  JsonWriter& Integer(unsigned long long number) { return Value(std::to_string(number)); }
  JsonWriter& Bool(bool value) { return Value(value ? "true" : "false"); }
  JsonWriter& Null() { return Value("null"); }

  JsonWriter& Strings(const auto& texts) {
    BeginArray();
    for (const auto& text : texts) String(text);
    return EndArray();
  }

  std::string Finish() const { return text_ + '\n'; }

 private:
  JsonWriter& Begin(char bracket);
  JsonWriter& End(char bracket);
  JsonWriter& Value(std::string_view text);

  std::string text_;
  bool after_value_ = false;
};

}  // namespace sinew::packer

#endif  // SINEW_PACKER_SUPPORT_JSON_WRITER_H_
