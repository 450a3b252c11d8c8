#include "core/base/Message.h"

#include "core/base/QtText.h"

#include <QCoreApplication>

namespace propscope {
namespace {

/// One pass over the pattern, so that a "%2" inside an argument stays as the user wrote it.
template <typename Word>
std::string substitute(Text pattern, const std::vector<Message::Argument>& arguments, Word word)
{
    std::string result;
    constexpr std::size_t usualArgumentSize = 32;
    result.reserve(pattern.size() + usualArgumentSize * arguments.size());
    while (!pattern.empty()) {
        const bool hasMark = pattern.contains('%');
        result += takeUntil(pattern, '%');
        if (pattern.empty() || pattern[0] < '1' || static_cast<std::size_t>(pattern[0] - '1') >= arguments.size()) {
            if (hasMark)
                result += '%';
            continue;
        }
        const Message::Argument& argument = arguments[static_cast<std::size_t>(pattern[0] - '1')];
        pattern.remove_prefix(1);
        if (const auto* inner = std::get_if<std::shared_ptr<const Message>>(&argument))
            result += word(**inner);
        else
            result += std::get<std::string>(argument);
    }
    return result;
}

} // namespace

QString Phrase::translated() const
{
    return QCoreApplication::translate(m_id, m_english);
}

Message Message::verbatim(Text text)
{
    constexpr const char* wholeArgument = "%1";
    return {Phrase{"verbatim", wholeArgument}, text};
}

Message::Argument Message::toArgument(Phrase phrase)
{
    return toArgument(Message(phrase));
}

Message::Argument Message::toArgument(const Message& message)
{
    return std::make_shared<const Message>(message);
}

std::string Message::english() const
{
    return substitute(m_phrase.english(), m_arguments, [](const Message& inner) { return inner.english(); });
}

QString Message::translated() const
{
    const auto word = [](const Message& inner) { return inner.translated().toStdString(); };
    return toQString(substitute(m_phrase.translated().toStdString(), m_arguments, word));
}

} // namespace propscope
