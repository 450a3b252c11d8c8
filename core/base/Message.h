#pragma once

#include "core/base/Text.h"

#include <concepts>
#include <memory>
#include <variant>

class QString;

namespace propscope {

/// A sentence with places for arguments, %1 to %9. The id is stable, appears in JSON and is the translation context.
/// Always write `Phrase("id", "English")` with two literals: lupdate collects them by that shape.
class Phrase {
public:
    constexpr Phrase() = default;
    constexpr Phrase(const char* id, const char* english) : m_id(id), m_english(english) {}

    constexpr const char* id() const { return m_id; }
    constexpr const char* english() const { return m_english; }
    QString translated() const;

private:
    const char* m_id = "";
    const char* m_english = "";
};

/// A phrase with its arguments, worded only when it is shown.
class Message {
public:
    using Argument = std::variant<std::string, std::shared_ptr<const Message>>;

    Message() = default;
    /// Arguments are text, whole numbers, phrases or other messages.
    template <typename... Arguments>
    Message(Phrase phrase, const Arguments&... arguments) : m_phrase(phrase), m_arguments{toArgument(arguments)...}
    {
    }
    /// Text that is already worded, such as the system's reason for a failure.
    static Message verbatim(Text text);

    const char* id() const { return m_phrase.id(); }
    Phrase phrase() const { return m_phrase; }
    const std::vector<Argument>& arguments() const { return m_arguments; }
    bool empty() const { return *m_phrase.english() == '\0'; }
    /// For reports and the command line, whose bytes must not depend on the locale.
    std::string english() const;
    QString translated() const;

private:
    static Argument toArgument(Text text) { return std::string(text); }
    static Argument toArgument(Phrase phrase);
    static Argument toArgument(const Message& message);
    static Argument toArgument(std::integral auto number) { return std::to_string(number); }

    Phrase m_phrase;
    std::vector<Argument> m_arguments;
};

} // namespace propscope
