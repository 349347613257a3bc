// How CLI11 checks values, and how it words help and errors for us.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <memory>
#include <string>

namespace rally {

// Unlike CLI::Range, this refuses "nan". `words` finish the sentence "'x' is not ...".
CLI::Validator between(double low, double high, const std::string& words);

// For `transform`: it drops leading zeros, which CLI11 would take for octal.
CLI::Validator whole_number(std::uint64_t low, std::uint64_t high);

// A script's unset variable must not pass for an option that was left out.
CLI::Validator not_empty();

std::shared_ptr<CLI::FormatterBase> help_formatter();

std::string usage_error(const CLI::App* root, const CLI::Error& error);

}  // namespace rally
