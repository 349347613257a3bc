// Builds a JsonValue from the JSON library's events. Its own tree has no places, and no limits.
#include <nlohmann/json.hpp>
#include <sstream>

#include "host/files/json_value.hpp"
#include "host/files/number_text.hpp"

namespace rally {

using Json = nlohmann::json;

class JsonValue::Builder final : public Json::json_sax_t {
 public:
  explicit Builder(const std::string& text) : text_(text), stream_(text) {}

  JsonValue build() {
    Json::sax_parse(stream_, this);
    return std::move(root_);
  }

  bool null() override { return add(Kind::null); }
  bool boolean(bool value) override { return add(Kind::boolean, value ? 1 : 0); }
  bool number_integer(number_integer_t value) override { return add(Kind::number, value); }
  bool number_unsigned(number_unsigned_t value) override { return add(Kind::number, value); }
  bool number_float(double value, const string_t&) override { return add(Kind::number, value); }
  bool string(string_t& value) override { return add(Kind::text, 0, value); }
  bool binary(binary_t&) override { return false; }
  bool start_object(std::size_t) override { return add(Kind::object); }
  bool start_array(std::size_t) override { return add(Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    // Every item of a list carries a copy.
    key_ = trimmed(name).substr(0, max_key_length);
    return true;
  }

  bool parse_error(std::size_t read, const std::string&, const Json::exception& error) override {
    // In an object, the digits after a decimal comma stand where a key should.
    const std::size_t comma = text_.find_last_not_of("0123456789", read - 1);
    if (!open_.empty() && open_.back()->is_object() && !open_.back()->children_.empty() &&
        comma < read - 1 && text_[comma] == ',' && open_.back()->children_.back().is_number()) {
      open_.back()->children_.back().fail(comma_advice);
    }
    // The library's text starts with its own error number, and may quote any amount of input.
    const std::string_view message = error.what();
    refuse("not valid JSON: {}", message.substr(message.find("] ") + 2, 240));
  }

 private:
  static constexpr int max_values = 1'000'000;
  static constexpr std::size_t max_key_length = 100;

  bool add(Kind kind, double number = 0, const std::string& text = {}) {
    JsonValue& value = open_.empty() ? root_ : open_.back()->children_.emplace_back();
    value.kind_ = kind;
    value.number_ = number;
    value.text_ = text;
    value.key_ = !open_.empty() && open_.back()->is_list() ? open_.back()->key_ : key_;
    locate(value);
    if (value.is_list() || value.is_object()) {
      open_.push_back(&value);
    }
    if (open_.size() > max_nesting) {
      value.fail(fmt::format("nested deeper than the limit of {} levels", max_nesting));
    }
    if (++values_ > max_values) {
      value.fail(fmt::format("the file has more than the limit of {} values", max_values));
    }
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  // The place is that of the last character that the parser has read.
  void locate(JsonValue& value) {
    const std::size_t read = stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    for (; counted_ + 1 < read; ++counted_) {
      if (text_[counted_] == '\n') {
        ++line_;
        line_start_ = counted_ + 1;
      }
    }
    value.line_ = line_;
    value.column_ = static_cast<int>(read - line_start_);
  }

  const std::string& text_;
  std::istringstream stream_;
  JsonValue root_;
  std::vector<JsonValue*> open_;
  std::string key_;
  int values_ = 0;
  int line_ = 1;
  std::size_t line_start_ = 0;
  std::size_t counted_ = 0;
};

JsonValue JsonValue::parse(const std::string& text) {
  return Builder(text).build();
}

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace rally
