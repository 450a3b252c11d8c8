#pragma once

#include "core/readers/cpp/Brackets.h"
#include "core/readers/cpp/Condition.h"

namespace propscope::cpp {

/// Follows the directives for the lexer, and takes the tokens of skipped blocks out of the list again.
class Preprocessor {
public:
    Preprocessor(TokenList& list, Brackets& brackets, Reading reading, EngineVersion version)
        : m_list(list), m_brackets(brackets), m_reading(reading), m_version(version)
    {
    }

    /// `directive` is what follows the `#`, with its continuation lines.
    void follow(Text directive, Line line);
    void noteReflectionMacro(const Token& macro)
    {
        if (m_current.visibility == Visibility::Hidden || m_guardLine.known())
            reportReflectionMacro(macro);
    }
    void finish();

    bool skipping() const { return m_current.visibility != Visibility::Read; }

private:
    struct Block {
        Condition condition;
        /// The state outside the block.
        Branch outer;
        /// What the failure of the earlier conditions implies for the later branches.
        Guards implied;
        /// Of the latest `#if` or `#elif`.
        Text directive;
        Line line;
        int bracketDepth = 0;
        bool isolates = false;
        /// It stands inside a value. Its first branch is read and its others are not, so that the declaration ends.
        bool continuesValue = false;
    };

    void open(Text keyword, Text rest, Text directive, Line line);
    void alternate(Text keyword, Text rest, Text directive, Line line);
    void close(Text directive);
    void enter(Branch outer, Branch branch, Text directive);
    Condition classify(Text expression);
    bool awaitsValue() const;
    bool isIncludeGuard(Text keyword, Text rest) const;
    void checkOtherDirective(Text keyword, Text rest, Line line);
    void reportReflectionMacro(const Token& macro);
    void dropSkippedTokens();

    TokenList& m_list;
    Brackets& m_brackets;
    Reading m_reading;
    EngineVersion m_version;
    std::vector<Block> m_blocks;
    Branch m_current;
    std::size_t m_firstSkippedToken = 0;
    /// Known inside an include guard until it has been reported.
    Line m_guardLine;
    bool m_afterGeneratedHeader = false;
};

} // namespace propscope::cpp
