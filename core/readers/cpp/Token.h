#pragma once

#include "core/model/Diagnostic.h"

#include <array>
#include <cstring>

namespace propscope::cpp {

/// Punctuation of one character has that character as its kind. The order of the words matters to Token's tests.
enum class Kind : std::uint8_t {
    End,
    Number,
    String,
    /// `::`
    Scope,
    /// `->`
    Arrow,
    Other,

    Name = 128,
    Class,
    Struct,
    Union,
    Enum,
    Namespace,
    Template,
    Typedef,
    Using,
    Friend,
    Operator,
    Const,
    Static,
    Default,
    Void,
    /// virtual, inline, mutable and the like, which are no part of a type.
    Modifier,
    /// alignas, decltype and the like, whose parentheses hold no parameters.
    Intrinsic,
    Public,
    Protected,
    Private,

    // What the code scan looks for in every body.
    BindDelegates,
    UnbindDelegates,
    GetCompilers,
    /// What makes an object or flags it as transient.
    ObjectName,
    NetworkName,
    /// What binds a method to a dynamic delegate.
    HandlerBinding,
    /// What a factory of Blueprints sets or calls.
    FactoryName,
    TargetingName,

    /// Any of the DECLARE_DYNAMIC_...DELEGATE... macros.
    DynamicDelegate,

    // Reflection macros, at which reading resumes after damage.
    GeneratedBody,
    UProperty,
    UFunction,
    UDelegate,
    UEnum,
    UClass,
    UStruct,
    UInterface,
};

/// Tokens lie in one array with End tokens on both sides, so looking four either way is always safe.
class Token {
public:
    static constexpr std::size_t kLargestExtent = (std::size_t{1} << 24) - 1;

    Token() = default;
    Token(const char* begin, std::size_t size, Kind kind, std::uint32_t line)
        : m_begin(begin), m_line(line), m_packed(pack(size, kind))
    {
    }

    /// For a text that is known to be within kLargestExtent.
    static Token ofShort(Text text, Kind kind, std::uint32_t line)
    {
        Token token(&text.front(), 0, kind, line);
        token.m_packed |= static_cast<std::uint32_t>(text.size() << 8);
        return token;
    }

    Kind kind() const { return static_cast<Kind>(m_packed & 0xFF); }
    Line line() const { return {m_line}; }
    const char* begin() const { return m_begin; }
    const char* end() const { return m_begin + (opens() ? 1 : extent()); }
    Text text() const { return {m_begin, end()}; }
    /// The same, but quicker, for a token that is known to be a word.
    Text wordText() const { return {m_begin, extent()}; }

    bool is(Kind wanted) const { return kind() == wanted; }
    bool is(char symbol) const { return kind() == static_cast<Kind>(symbol); }
    bool is(Text word) const { return extent() == word.size() && isWord() && wordText() == word; }
    /// With its length known, a literal compares without a call.
    template <std::size_t Size>
    bool is(const char (&word)[Size]) const
    {
        return extent() == Size - 1 && isWord() && std::memcmp(m_begin, word, Size - 1) == 0;
    }
    bool isWord() const { return kind() >= Kind::Name; }
    bool isClassKey() const { return kind() >= Kind::Class && kind() <= Kind::Enum; }
    bool isAccess() const { return kind() >= Kind::Public && kind() <= Kind::Private; }
    bool isSought() const { return kind() >= Kind::BindDelegates && kind() <= Kind::TargetingName; }
    bool isName() const { return is(Kind::Name) || isSought(); }
    bool isReflection() const { return kind() >= Kind::GeneratedBody; }
    bool opens() const { return kOpens[m_packed & 0xFF]; }

    /// Of an opening bracket: the closing one, or else the token at which the group was given up. That is a closing
    /// brace, a reflection macro or the end. The braces of a type that holds reflection macros are never paired.
    const Token* partner() const { return this + extent(); }
    bool isClosed() const { return partner()->is(closingKind()); }
    /// In ASCII, `)` follows `(`, and the other closing brackets come two after theirs.
    Kind closingKind() const { return static_cast<Kind>((m_packed + (is('(') ? 1 : 2)) & 0xFF); }
    bool isLeftOpen() const { return opens() && !isClosed(); }
    /// The token after this one, or after the whole group that this one opens.
    const Token* next() const { return opens() ? afterGroup() : this + 1; }

    void setPartnerDistance(std::size_t distance) { m_packed = pack(distance, kind()); }
    void ignore() { m_packed = pack(1, Kind::Other); }

private:
    /// A table, so that the parsers' loops have one branch here and not three.
    static constexpr auto kOpens = [] {
        std::array<bool, 256> table{};
        table['('] = table['{'] = table['['] = true;
        return table;
    }();

    const Token* afterGroup() const { return partner() + (isClosed() ? 1 : 0); }
    static std::uint32_t pack(std::size_t extent, Kind kind)
    {
        return static_cast<std::uint32_t>(std::min(extent, kLargestExtent) << 8) | static_cast<std::uint32_t>(kind);
    }
    /// The length of the text, or for an opening bracket the distance to its partner.
    std::size_t extent() const { return m_packed >> 8; }

    const char* m_begin;
    std::uint32_t m_line;
    std::uint32_t m_packed;
};

/// From `first` up to but not including `last`.
struct Range {
    const Token* first = nullptr;
    const Token* last = nullptr;

    static Range inside(const Token* open) { return {open + 1, open->partner()}; }

    bool empty() const { return first >= last; }
    std::ptrdiff_t size() const { return last - first; }
    const Token* begin() const { return first; }
    const Token* end() const { return std::max(first, last); }
    const Token& back() const { return last[-1]; }
    Text source() const { return empty() ? Text() : Text(first->begin(), back().end()); }
};

} // namespace propscope::cpp
