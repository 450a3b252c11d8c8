#include "core/readers/cpp/Lexer.h"

#include "core/readers/cpp/Preprocessor.h"
#include "core/readers/cpp/TextWindow.h"

namespace propscope::cpp {
namespace {

static_assert(kMostTokens < Token::kLargestExtent, "a bracket must be able to reach its partner");

/// That of an FName. Names are repeated in facts and messages, so a longer word is not taken for one.
constexpr std::ptrdiff_t kLongestName = 1024;

/// Room and the token limit are seen to between stretches of text, to keep them out of the inner loop.
constexpr std::ptrdiff_t kStretch = 4096;
constexpr std::size_t kMostInStretch = kStretch + TextWindow::kReach;

enum class Lead : std::uint8_t { Blank, LineFeed, Letter, Symbol, Bracket, Special };

constexpr auto kLeads = [] {
    std::array<Lead, 256> table{};
    const auto assign = [&](Text bytes, Lead lead) {
        for (const char byte : bytes)
            table[static_cast<unsigned char>(byte)] = lead;
    };
    for (std::size_t byte = '!'; byte < table.size(); ++byte)
        table[byte] = isNameCharacter(static_cast<char>(byte)) ? Lead::Letter : Lead::Symbol;
    assign("\\\x7F", Lead::Blank);
    assign("\n", Lead::LineFeed);
    assign("(){}[]", Lead::Bracket);
    // The last three may begin a wide space.
    assign("0123456789\"'/#:-=<>|\xC2\xE3\xEF", Lead::Special);
    return table;
}();

class Lexer {
public:
    Lexer(Reading reading, EngineVersion version, TokenList& list)
        : m_list(list), m_tokens(list.tokens), m_begin(list.text.data()), m_end(m_begin + list.text.size()),
          m_brackets(list.tokens), m_preprocessor(list, m_brackets, reading, version)
    {
    }

    void run()
    {
        m_tokens.makeRoom(2 * TokenList::kPadding);
        for (std::size_t i = 0; i < TokenList::kPadding; ++i)
            m_tokens.add({m_begin, 0, Kind::End, 0});
        for (const char* at = m_begin; at != m_end && !m_list.refusal;) {
            m_tokens.makeRoom(roomToMake(at));
            at = readUpTo(at, at + std::min(kStretch, m_end - at));
            pairBrackets();
            if (m_tokens.size() > kMostTokens)
                refuseSize();
        }
        m_preprocessor.finish();
        m_list.lacksClosingBrace = m_brackets.braceDepth() > 0;
        m_list.hasSpareClosingBrace = m_brackets.braceDepth() < 0;
        for (std::size_t i = 0; i < TokenList::kPadding; ++i) {
            add(m_end, m_end, Kind::End);
            m_brackets.giveUpAll();
        }
    }

private:
    /// A huge file gets all that it could need at once: doubling would hold twice that, and fail where memory is
    /// limited before the file can be refused.
    std::size_t roomToMake(const char* at) const
    {
        constexpr std::size_t huge = 1 << 20;
        const std::size_t rest = std::min(static_cast<std::size_t>(m_end - at), kMostTokens - m_tokens.size());
        return (m_tokens.size() < huge ? 0 : rest) + kMostInStretch + TokenList::kPadding;
    }

    const char* readUpTo(const char* at, const char* limit)
    {
        while (at < limit)
            at = m_end - at < TextWindow::kReach ? readAnything(at) : readWindow(at);
        return at;
    }

    const char* readWindow(const char* at)
    {
        TextWindow window(at);
        if (window.empty())
            return readAnything(at);
        while (true) {
            TokenCursor cursor{m_tokens.end(), m_unpairedEnd, m_line};
            at = window.takeOrdinaryTokens(cursor);
            m_tokens.extendTo(cursor.token);
            m_unpairedEnd = cursor.bracket;
            m_line = cursor.line;
            if (!at)
                return window.end();
            at = readAnything(at);
            if (at >= window.end())
                return at;
            window.skipTo(at);
        }
    }

    const char* readAnything(const char* at)
    {
        const Lead lead = kLeads[static_cast<unsigned char>(*at)];
        if (lead == Lead::Special)
            return readSpecial(at);
        if (lead == Lead::Letter)
            return readWord(at);
        if (lead == Lead::Bracket)
            *m_unpairedEnd++ = m_tokens.end();
        m_line += lead == Lead::LineFeed ? 1 : 0;
        return lead == Lead::Symbol || lead == Lead::Bracket ? addSymbol(at) : at + 1;
    }

    const char* add(const char* at, const char* end, Kind kind)
    {
        m_tokens.add({at, static_cast<std::size_t>(end - at), kind, m_line});
        return end;
    }

    const char* addSymbol(const char* at) { return add(at, at + 1, static_cast<Kind>(*at)); }

    const char* readWord(const char* at)
    {
        const char* end = endOfName(at + 1, m_end);
        const Kind kind = end - at > kLongestName ? Kind::Other : kindOfWord({at, end});
        add(at, end, kind);
        if (kind >= Kind::BindDelegates)
            noteRareWord();
        return end;
    }

    void noteRareWord()
    {
        const Token& word = m_tokens.back();
        m_list.hasReflection |= word.kind() >= Kind::DynamicDelegate;
        if (word.isReflection())
            m_preprocessor.noteReflectionMacro(word);
        if (m_preprocessor.skipping())
            return;
        if (word.isReflection()) {
            pairBrackets();
            m_brackets.giveUpAll();
        } else if (word.isSought()) {
            m_list.sought.push_back(m_tokens.size() - 1);
        }
    }

    /// Brackets wait until something depends on their pairs, or until the tokens may move.
    void pairBrackets()
    {
        const std::span<Token* const> unpaired(m_unpaired.data(), std::exchange(m_unpairedEnd, m_unpaired.data()));
        if (m_preprocessor.skipping() || m_list.refusal)
            return;
        if (const Token* tooDeep = m_brackets.pair(unpaired))
            m_list.refusal = nestingRefusal(tooDeep->line());
    }

    const char* readSpecial(const char* at)
    {
        const char following = m_end - at > 1 ? at[1] : '\0';
        switch (*at) {
        case '/':
            return following == '/' ? readLineComments(at) : following == '*' ? readBlockComment(at) : addSymbol(at);
        case ':': return following == ':' ? add(at, at + 2, Kind::Scope) : addSymbol(at);
        case '-': return following == '>' ? add(at, at + 2, Kind::Arrow) : addSymbol(at);
        case '"': return readString(at);
        case '\'': return readCharacter(at);
        case '#': return startsLine() ? readDirectives(at) : addSymbol(at);
        case '=':
        case '<':
        case '>':
        case '|': return following == *at ? readDoubled(at) : addSymbol(at);
        default: return isDigit(*at) ? add(at, endOfNumber(at, m_end), Kind::Number) : readWideSpaceOrWord(at);
        }
    }

    const char* readWideSpaceOrWord(const char* at)
    {
        const std::size_t size = sizeOfWideSpace({at, m_end});
        return size > 0 ? at + size : readWord(at);
    }

    /// `>>` stays two tokens, since it may close two templates.
    const char* readDoubled(const char* at)
    {
        if (isConflictMarker(at)) {
            m_inConflict = *at != '>';
            if (*at == '<') {
                warn(Phrase("merge-conflict", "A merge conflict begins here. All its sides were read."));
            }
            return findByte<'\n'>(at, m_end);
        }
        return *at == '>' ? addSymbol(at) : add(at, at + 2, Kind::Other);
    }

    bool isConflictMarker(const char* at) const
    {
        constexpr std::size_t length = 7;
        const Text marker = Text(at, m_end).substr(0, length);
        return (m_inConflict || *at == '<') && marker.size() == length && marker.find_first_not_of(*at) == Text::npos &&
               startsLine();
    }

    bool startsLine() const { return m_tokens.back().line().number != m_line; }

    /// Most are followed by another, which is quicker to go to than to find.
    const char* readDirectives(const char* at)
    {
        for (at = readDirective(at); Text(at, m_end).starts_with("\n#"); at = readDirective(at + 1))
            ++m_line;
        return at;
    }

    const char* readDirective(const char* at)
    {
        pairBrackets();
        if (m_list.refusal)
            return m_end;
        const char* end = endOfDirective(at, m_end);
        m_preprocessor.follow({at + 1, end}, {m_line});
        m_line += countLineFeeds(at, end);
        // A licence or a note about includes is no comment on the first declaration.
        if (!Text(at, end).starts_with("#if") && commentAwaitsToken())
            m_list.comments.pop_back();
        return m_list.refusal ? m_end : end;
    }

    const char* readString(const char* at)
    {
        const char* end = nullptr;
        if (followsRawPrefix(at)) {
            end = endOfRawString(at, m_end);
            // Each search for a missing end would run through the whole file.
            m_rawStringsEnd = end != nullptr;
        }
        if (!end) {
            end = findClosingQuote(at, m_end);
            if (end != m_end && *end == '"')
                ++end;
            else
                warn(Phrase("unterminated-string", "This string has no closing quote. It was ended with its line."));
        }
        add(at, end, Kind::String);
        m_line += countLineFeeds(at, end);
        return end;
    }

    bool followsRawPrefix(const char* at) const
    {
        const Token& prefix = m_tokens.back();
        return m_rawStringsEnd && prefix.end() == at &&
               (prefix.is("R") || prefix.is("LR") || prefix.is("uR") || prefix.is("UR") || prefix.is("u8R"));
    }

    const char* readCharacter(const char* at)
    {
        const char* end = endOfCharacter(at, m_end);
        return end ? add(at, end, Kind::Number) : add(at, at + 1, Kind::Other);
    }

    /// As in UnrealHeaderTool, a backslash does not continue a comment. Most are followed by another.
    const char* readLineComments(const char* at)
    {
        for (;; ++m_line) {
            const char* const end = findByte<'\n'>(at, m_end);
            const bool continuesRun = m_line == m_lineCommentLine + 1 && commentAwaitsToken();
            if (noteComment({at, end}, continuesRun))
                m_lineCommentLine = m_line;
            if (end == m_end)
                return end;
            at = skipBytes<' ', '\t'>(end + 1, m_end);
            if (!Text(at, m_end).starts_with("//")) {
                ++m_line;
                return at;
            }
        }
    }

    const char* readBlockComment(const char* at)
    {
        const char* end = endOfBlockComment(at, m_end);
        if (!end) {
            addDiagnostic(
                m_list.diagnostics, Severity::Warning, Line{m_line},
                Phrase("unterminated-comment", "This comment is never closed, so it hides the rest of the file."));
            return m_end;
        }
        noteComment({at, end}, false);
        m_line += countLineFeeds(at, end);
        return end;
    }

    bool commentAwaitsToken() const
    {
        return !m_list.comments.empty() && m_list.comments.back().token == m_tokens.size();
    }

    /// True if the comment may document what follows it.
    bool noteComment(Text comment, bool continuesRun)
    {
        if (m_preprocessor.skipping())
            return false;
        const bool followsCode = !startsLine();
        const char* const end = &comment.back() + 1;
        const Text content(skipBytes<' ', '\t', '/', '*'>(&comment.front(), end), end);
        if (constexpr Text mark = "propscope:"; content.starts_with(mark)) {
            m_list.suppressions.push_back({content.substr(mark.size()), {followsCode ? m_line : 0}, m_tokens.size()});
            return continuesRun;
        }
        if (followsCode || comment.substr(2).starts_with('~'))
            return false;
        if (!commentAwaitsToken())
            m_list.comments.push_back({comment, m_tokens.size()});
        Text& kept = m_list.comments.back().text;
        kept = continuesRun ? Text(&kept.front(), end) : comment;
        return true;
    }

    void warn(Phrase phrase)
    {
        if (!m_preprocessor.skipping())
            addDiagnostic(m_list.diagnostics, Severity::Warning, Line{m_line}, phrase);
    }

    void refuseSize()
    {
        m_list.refusal.emplace(
            Severity::Error, Line{m_line},
            Message(Phrase("too-many-tokens", "The file was not read: it has more than %1 tokens."), kMostTokens));
    }

    TokenList& m_list;
    TokenBuffer& m_tokens;
    const char* const m_begin;
    const char* const m_end;
    Brackets m_brackets;
    Preprocessor m_preprocessor;
    std::array<Token*, kMostInStretch> m_unpaired;
    Token** m_unpairedEnd = m_unpaired.data();
    std::uint32_t m_line = 1;
    std::uint32_t m_lineCommentLine = 0;
    bool m_inConflict = false;
    bool m_rawStringsEnd = true;
};

} // namespace

void tokenise(Text text, Reading reading, EngineVersion version, TokenList& list)
{
    list.clear();
    list.text = text;
    Lexer(reading, version, list).run();
}

} // namespace propscope::cpp
