#include "cli/usage.hpp"

#include <fmt/format.h>

#include <vector>

#include "host/files/number_text.hpp"

namespace rally {
namespace {

// CLI11's own lists all that an option needs or excludes, which buries the help.
class BriefFormatter : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    const bool takes_value = option->get_items_expected_max() > 0;
    return takes_value ? " " + option->get_type_name() : "";
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    std::string words = option->get_description();
    if (option->get_required() && option->nonpositional()) {
      words += " (required)";
    } else if (!option->get_default_str().empty()) {
      words += fmt::format(" (default: {})", option->get_default_str());
    }
    return words;
  }
};

// `app` has commands, and the command line has chosen none of them.
std::string missing_command(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) {
    names.push_back(command->get_name());
  }
  const std::vector<std::string> rest = app.remaining();
  std::string cause = "a command is missing";
  if (!rest.empty()) {
    cause = rest.front().starts_with('-')
                ? fmt::format("{} needs a command before it", rest.front())
                : fmt::format("there is no command '{}'", rest.front());
  }
  return fmt::format("{}; choose from {}", cause, fmt::join(names, ", "));
}

}  // namespace

CLI::Validator between(double low, double high, const std::string& words) {
  return {[=](const std::string& text) {
            const auto value = number_from<double>(text);
            const bool good = value && *value >= low && *value <= high;
            return good ? "" : fmt::format("'{}' is not {}", text, words);
          },
          ""};
}

CLI::Validator whole_number(std::uint64_t low, std::uint64_t high) {
  return {[=](std::string& text) {
            const auto value = number_from<std::uint64_t>(text);
            if (!value || *value < low || *value > high) {
              return fmt::format("'{}' is not a whole number from {} to {}", text, low, high);
            }
            text = std::to_string(*value);
            return std::string();
          },
          ""};
}

CLI::Validator not_empty() {
  return {[](const std::string& text) { return text.empty() ? "the path is empty" : ""; }, ""};
}

std::shared_ptr<CLI::FormatterBase> help_formatter() {
  const auto formatter = std::make_shared<BriefFormatter>();
  formatter->column_width(22);
  formatter->label("SUBCOMMAND", "COMMAND");
  return formatter;
}

std::string usage_error(const CLI::App* root, const CLI::Error& error) {
  const CLI::App* app = root;
  std::string command = root->get_name();
  while (!app->get_subcommands().empty()) {
    app = app->get_subcommands().front();
    command += " " + app->get_name();
  }
  const bool needs_command = app == root || app->get_require_subcommand_min() > 0;
  return fmt::format("rallytwin: {}\nSee '{} --help'.\n",
                     needs_command ? missing_command(*app) : error.what(), command);
}

}  // namespace rally
