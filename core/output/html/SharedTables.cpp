#include "core/output/html/SharedTables.h"

#include "core/base/Escaping.h"

namespace propscope::report {

std::size_t NumberedList::numberOf(Text entry)
{
    if (const auto found = m_numbers.find(entry); found != m_numbers.end())
        return found->second;
    m_entries.push_back(m_numbers.emplace(entry, m_entries.size()).first->first);
    return m_entries.size() - 1;
}

void SharedTables::writeMessage(JsonWriter& json, const Message& message, std::span<const Text> ownNames)
{
    const auto [known, isNew] = m_phraseNumbers.try_emplace(message.phrase().english(), m_phrases.size());
    if (isNew)
        m_phrases.push_back(message.phrase());
    json.beginArray().value(known->second);
    for (const Message::Argument& argument : message.arguments()) {
        const auto* plain = std::get_if<std::string>(&argument);
        if (!plain)
            writeMessage(json, *std::get<std::shared_ptr<const Message>>(argument), ownNames);
        else if (const auto own = std::ranges::find(ownNames, Text(*plain)); own != ownNames.end())
            json.value(-1 - (own - ownNames.begin()));
        else
            json.value(text(*plain));
    }
    json.endArray();
}

void SharedTables::writeFields(JsonWriter& json) const
{
    json.key("texts").beginArray();
    for (const Text content : m_texts.entries())
        json.value(forTerminalBlock(content));
    json.endArray().key("phrases").beginArray();
    for (const Phrase phrase : m_phrases)
        json.beginArray().value(phrase.id()).value(phrase.english()).endArray();
    json.endArray();
}

} // namespace propscope::report
