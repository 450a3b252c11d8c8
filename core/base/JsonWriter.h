#pragma once

#include "core/base/Text.h"

#include <charconv>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <utility>

namespace propscope {

/// Appends JSON to a string and places the commas. It allocates nothing itself and ignores the locale.
///
///     json.beginObject().field("name", name).key("lines").beginArray().value(3).endArray().endObject();
class JsonWriter {
public:
    /// Indented output ends with a line feed.
    enum class Layout : std::uint8_t { Compact, Indented };

    explicit JsonWriter(std::string& output, Layout layout = Layout::Compact) : m_output(output), m_layout(layout) {}

    JsonWriter& beginObject() { return open(NoKey(), '{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open(NoKey(), '['); }
    JsonWriter& beginArray(const auto& name) { return open(name, '['); }
    JsonWriter& endArray() { return close(']'); }

    /// Here and below, `name` is one of our own, so it is not escaped.
    JsonWriter& key(const auto& name)
    {
        return append(name, 0, Place::AfterKey, [](char* at) { return at; });
    }

    /// Bytes that are not UTF-8 become U+FFFD.
    JsonWriter& value(Text text) { return writeText(NoKey(), text); }
    JsonWriter& value(const char* text) { return value(Text(text)); }
    JsonWriter& value(bool truth) { return raw(truth ? Text("true") : Text("false")); }
    /// The shortest form that reads back exactly. JSON has no NaN or infinity: they become null.
    JsonWriter& value(double number);
    JsonWriter& value(std::integral auto number) { return writeInteger(NoKey(), number); }
    JsonWriter& null() { return raw("null"); }
    /// `[first, second]`, or `[first]` if `second` is empty.
    JsonWriter& pair(Text first, Text second);
    /// A value, or a key with its value, that is JSON already.
    JsonWriter& raw(Text json)
    {
        return raw(json.size(), [json](char* at) { return std::copy_n(json.data(), json.size(), at); });
    }
    /// The same in place: `write` puts up to `room` bytes at a position, and returns their end.
    JsonWriter& raw(std::size_t room, std::invocable<char*> auto write)
    {
        return append(NoKey(), room, Place::AfterValue, write);
    }

    template <typename Content>
    JsonWriter& field(const auto& name, const Content& content)
    {
        if constexpr (std::convertible_to<Content, Text>)
            return writeText(name, content);
        else if constexpr (std::same_as<Content, std::uint32_t>)
            return writeInteger(name, content);
        else
            return key(name).value(content);
    }
    /// Writes nothing for empty text.
    JsonWriter& optionalField(const auto& name, Text text) { return text.empty() ? *this : field(name, text); }

    /// Starts the next item on a line of its own, so that compact output can be searched and compared by line.
    JsonWriter& onNewLine()
    {
        m_wantsNewLine = true;
        return *this;
    }

private:
    enum class Place : std::uint8_t { First, AfterKey, AfterValue };
    struct NoKey {};

    /// With its length known, a literal is copied without a call.
    template <std::size_t Size>
    static Text textOf(const char (&name)[Size])
    {
        return {name, Size - 1};
    }
    static Text textOf(Text name) { return name; }
    static Text textOf(NoKey) { return {}; }

    /// Adds a separator, any key and then what `write` puts. That is one test for room where appending piece by piece
    /// would make several calls.
    template <typename Key, typename Write>
    JsonWriter& append(const Key& name, std::size_t room, Place next, Write write)
    {
        const bool isIndented = m_layout == Layout::Indented;
        if (m_wantsNewLine || isIndented) [[unlikely]]
            separateByLine();
        const bool needsComma = std::exchange(m_place, next) == Place::AfterValue;
        const std::size_t used = m_output.size();
        constexpr std::size_t punctuation = 5;
        m_output.resize_and_overwrite(used + punctuation + textOf(name).size() + room, [&](char* data, std::size_t) {
            data[used] = ',';
            char* at = data + used + (needsComma ? 1 : 0);
            if constexpr (!std::same_as<Key, NoKey>) {
                const Text text = textOf(name);
                *at++ = '"';
                std::memcpy(at, text.data(), text.size());
                at = std::copy_n("\": ", 3, at + text.size()) - (isIndented ? 0 : 1);
            }
            return static_cast<std::size_t>(write(at) - data);
        });
        return *this;
    }
    JsonWriter& writeText(const auto& name, Text text)
    {
        bool isPlain = false;
        append(name, text.size() + 2, Place::AfterValue, [&](char* at) {
            isPlain = quoteIfPlain(text, at);
            return isPlain ? at + text.size() + 2 : at;
        });
        return isPlain ? *this : appendEscaped(text);
    }
    JsonWriter& writeInteger(const auto& name, std::integral auto number)
    {
        constexpr std::size_t mostDigits = 24;
        return append(name, mostDigits, Place::AfterValue,
                      [number](char* at) { return std::to_chars(at, at + mostDigits, number).ptr; });
    }
    JsonWriter& open(const auto& name, char bracket)
    {
        append(name, 1, Place::First, [bracket](char* at) { return std::fill_n(at, 1, bracket); });
        ++m_depth;
        return *this;
    }
    JsonWriter& close(char bracket)
    {
        --m_depth;
        if (m_layout == Layout::Indented) [[unlikely]]
            closeIndented(bracket);
        else
            m_output.push_back(bracket);
        m_place = Place::AfterValue;
        return *this;
    }
    /// Copies the text between quotes whether or not it can stand in JSON as it is, and tells which.
    static bool quoteIfPlain(Text text, char* to);
    JsonWriter& appendEscaped(Text text);
    void closeIndented(char bracket);
    void separateByLine();
    void breakLine();

    std::string& m_output;
    Layout m_layout;
    Place m_place = Place::First;
    bool m_wantsNewLine = false;
    std::size_t m_depth = 0;
};

} // namespace propscope
