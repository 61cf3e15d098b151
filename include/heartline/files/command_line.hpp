// What both programs' command lines share. Only their main files include this: CLI11 compiles
// slowly.
#pragma once

#include <charconv>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "heartline/files/rides.hpp"
#include "heartline/platform/desktop.hpp"
#include "heartline/platform/job.hpp"

namespace heartline {

inline constexpr int failedCheck = 1;
inline constexpr int badInput = 2;

/// All of the text as a decimal number. CLI11 would read 010 as octal, and clamp what is too large.
template <typename Number>
std::optional<Number> decimalFrom(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(value)
                                                                  : std::nullopt;
}

/// CLI11's own range check lets NaN through.
inline CLI::Validator numberBetween(double low, double high, const std::string& complaint) {
  return {[=](const std::string& text) {
            const std::optional<double> value = decimalFrom<double>(text);
            return value >= low && value <= high ? "" : complaint;
          },
          ""};
}

template <typename Whole, typename Target>
CLI::Option* addWholeNumber(CLI::App& app, const char* flag, Whole low, Whole high, Target& target,
                            const char* help) {
  const auto read = [=, &target](const std::string& text) {
    const std::optional<Whole> value = decimalFrom<Whole>(text);
    if (!value || *value < low || *value > high)
      throw CLI::ValidationError(flag, "must be a whole number from " + std::to_string(low) +
                                           " to " + std::to_string(high));
    target = *value;
  };
  return app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

/// An option that names a file or a ride. An empty name is a mistake, such as a variable not set.
template <typename Target>
CLI::Option* addName(CLI::App& app, const char* flag, Target& target, const char* help) {
  return app.add_option(flag, target, help)->check([](const std::string& text) -> std::string {
    return text.empty() ? "the name is empty" : "";
  });
}

/// An option that takes one of the names, in any letter case.
template <typename Value, std::size_t Count, typename Target>
CLI::Option* addChoice(CLI::App& app, const char* flag, const Names<Value, Count>& names,
                       Target& chosen, const char* help) {
  return app
      .add_option_function<std::string>(
          flag, [&](auto& name) { chosen = valueNamed(names, name).value(); }, help)
      ->check(CLI::IsMember(wordsOf(names), CLI::ignore_case));
}

inline void addTraceOptions(CLI::App& app, TraceOptions& options) {
  app.add_option("--scale", options.scale, "Metres to one unit of another tool's file")
      ->check(numberBetween(1e-6, 1e6, "must be from 0.000001 to 1000000"));
  addChoice(app, "--up", upAxes, options.up, "The axis that is up in another tool's file");
  app.add_option("--coaster", options.coaster, "Which of a NoLimits 2 park's coasters, by name");
}

/// Runs a program's body, and turns what it throws into a message and an exit status.
inline int guarded(const char* program, int (*body)(int, char**), int argc, char** argv) noexcept {
  int status = 0;
  try {
    std::vector<std::string> words = startProgram(argc, argv);
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](auto& word) { return word.data(); });
    status = body(static_cast<int>(words.size()), arguments.data());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", program, error.what());
    status = dynamic_cast<const Unrideable*>(&error) == nullptr ? badInput : failedCheck;
  }
  endAllJobs();
  return status;
}

}  // namespace heartline
