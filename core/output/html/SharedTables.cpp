#include "core/output/html/SharedTables.h"

#include "core/base/Escaping.h"

#include <QHashFunctions>

namespace propscope::report {

std::size_t NumberedList::numberOf(Text entry)
{
    if (2 * m_entries.size() >= m_slots.size())
        grow();
    // With a seed other than zero, Qt uses the processor's AES instructions.
    const auto hash = static_cast<std::uint32_t>(qHashBits(entry.data(), entry.size(), 1));
    for (std::size_t at = hash;; ++at) {
        Slot& slot = m_slots[at & (m_slots.size() - 1)];
        if (slot.ordinal == 0) {
            m_entries.push_back(m_pool.keep(entry));
            slot = {hash, static_cast<std::uint32_t>(m_entries.size())};
            return m_entries.size() - 1;
        }
        if (slot.hash == hash && m_entries[slot.ordinal - 1] == entry)
            return slot.ordinal - 1;
    }
}

void NumberedList::grow()
{
    constexpr std::size_t fewestSlots = 256;
    std::vector<Slot> larger(std::max(2 * m_slots.size(), fewestSlots));
    for (const Slot slot : m_slots) {
        if (slot.ordinal == 0)
            continue;
        std::size_t at = slot.hash;
        while (larger[at & (larger.size() - 1)].ordinal != 0)
            ++at;
        larger[at & (larger.size() - 1)] = slot;
    }
    m_slots = std::move(larger);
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
