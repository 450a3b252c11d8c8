#include "core/readers/cpp/Preprocessor.h"

namespace propscope::cpp {
namespace {

/// The start of a directive, for a message.
Text shortDirective(Text directive)
{
    constexpr std::size_t longest = 80;
    Text shown = directive.substr(0, longest);
    while (shown.size() < directive.size() && !shown.empty() && (directive[shown.size()] & 0xC0) == 0x80)
        shown.remove_suffix(1);
    return trimmed(shown.substr(0, shown.find_first_of("/\\\n")));
}

} // namespace

void Preprocessor::follow(Text directive, Line line)
{
    Text rest = directive;
    const Text keyword = takeWord(rest);
    if (keyword == "if" || keyword == "ifdef" || keyword == "ifndef") {
        open(keyword, rest, directive, line);
    } else if (keyword != "else" && keyword != "endif" && !keyword.starts_with("elif")) {
        if (!skipping())
            checkOtherDirective(keyword, rest, line);
    } else if (m_blocks.empty()) {
        addDiagnostic(m_list.diagnostics, Severity::Warning, line,
                      Message(Phrase("unmatched-directive", "This #%1 has no #if."), keyword));
    } else if (keyword == "endif") {
        close(directive);
    } else {
        alternate(keyword, rest, directive, line);
    }
}

void Preprocessor::finish()
{
    dropSkippedTokens();
    for (const Block& block : m_blocks) {
        addDiagnostic(m_list.diagnostics, Severity::Warning, block.line,
                      Message(Phrase("unterminated-if", "#%1 has no #endif, so it covers the rest of the file."),
                              shortDirective(block.directive)));
    }
}

void Preprocessor::open(Text keyword, Text rest, Text directive, Line line)
{
    if (m_blocks.size() == kDeepestNesting) {
        m_list.refusal = nestingRefusal(line);
        return;
    }
    Condition condition = classify(keyword == "if" ? rest : Text());
    if (isIncludeGuard(keyword, rest)) {
        condition.body.visibility = Visibility::Read;
        m_guardLine = line;
    }
    const bool continuesValue = condition.body.visibility == Visibility::Hidden && awaitsValue();
    if (continuesValue)
        condition.body.visibility = Visibility::Read;
    m_blocks.push_back({condition, m_current, {}, directive, line, m_brackets.depth(), false, continuesValue});
    enter(m_current, condition.body, directive);
}

void Preprocessor::alternate(Text keyword, Text rest, Text directive, Line line)
{
    Block& block = m_blocks.back();
    if (std::exchange(block.isolates, false))
        m_brackets.endIsolation();
    if (m_brackets.depth() != block.bracketDepth && !m_brackets.isolated()) {
        m_brackets.beginIsolation();
        block.isolates = true;
    }
    Branch branch = block.condition.otherwise;
    block.implied |= branch.guards & Guard::EditorBuild;
    if (keyword != "else") {
        // UnrealHeaderTool classifies an #elif afresh, whatever the branches before it were.
        block.condition = classify(keyword == "elif" ? rest : Text());
        block.directive = directive;
        block.line = line;
        branch = block.condition.body;
    }
    branch.guards |= block.implied;
    if (block.continuesValue)
        branch.visibility = Visibility::Dead;
    enter(block.outer, branch, directive);
}

void Preprocessor::close(Text directive)
{
    if (m_blocks.back().isolates)
        m_brackets.endIsolation();
    enter(m_blocks.back().outer, {}, directive);
    m_blocks.pop_back();
    if (m_blocks.empty())
        m_guardLine = {};
}

void Preprocessor::enter(Branch outer, Branch branch, Text directive)
{
    dropSkippedTokens();
    const Branch entered{std::max(outer.visibility, branch.visibility), outer.guards | branch.guards};
    if (entered.guards != m_current.guards)
        m_list.regions.push_back({&directive.front(), entered.guards});
    m_current = entered;
    m_firstSkippedToken = m_list.tokens.size();
}

void Preprocessor::dropSkippedTokens()
{
    TokenBuffer& tokens = m_list.tokens;
    if (!skipping() || tokens.size() == m_firstSkippedToken)
        return;
    m_list.hidesCode = true;
    tokens.truncate(m_firstSkippedToken);
}

Condition Preprocessor::classify(Text expression)
{
    const Condition condition = classifyCondition(expression, m_reading, m_version);
    m_list.dependsOnVersion |= condition.dependsOnVersion;
    return condition;
}

/// An initialiser has begun and not ended.
bool Preprocessor::awaitsValue() const
{
    constexpr std::ptrdiff_t furthest = 32;
    const Token* const last = &m_list.tokens.back();
    for (const Token* at = last; at >= m_list.first() && last - at < furthest && !at->is(';'); --at) {
        if (at->is('='))
            return true;
        if (at->is('{') || at->is('}') || at->is(',') || at->is(':') || at->is(')'))
            break;
    }
    return false;
}

/// `#ifndef X` or `#if !defined(X)` before any code, followed by `#define X`.
bool Preprocessor::isIncludeGuard(Text keyword, Text rest) const
{
    if (!m_blocks.empty() || m_list.tokens.size() != TokenList::kPadding)
        return false;
    Text after(rest.data() + rest.size(), m_list.text.data() + m_list.text.size());
    if (keyword == "if" && trimmed(rest).starts_with("!defined")) {
        rest = trimmed(trimmed(rest).substr(Text("!defined").size()));
        rest.remove_prefix(rest.starts_with('(') ? 1 : 0);
    } else if (keyword != "ifndef") {
        return false;
    }
    takeUntil(after, '#');
    return takeWord(after) == "define" && takeWord(after) == takeWord(rest);
}

void Preprocessor::checkOtherDirective(Text keyword, Text rest, Line line)
{
    if (keyword == "include") {
        if (m_afterGeneratedHeader) {
            addDiagnostic(
                m_list.diagnostics, Severity::Warning, line,
                Phrase("include-after-generated",
                       "UnrealHeaderTool wants the .generated.h file to be included last. Move this #include up."));
        }
        const std::size_t end = rest.rfind('"');
        m_afterGeneratedHeader |= end != Text::npos && rest.substr(0, end).ends_with(".generated.h");
    } else if (keyword != "pragma" && keyword != "define" && keyword != "undef") {
        addDiagnostic(
            m_list.diagnostics, Severity::Warning, line,
            Message(Phrase("rejected-directive", "UnrealHeaderTool does not accept #%1 here. It was ignored."),
                    keyword));
    }
}

void Preprocessor::reportReflectionMacro(const Token& macro)
{
    if (!skipping()) {
        addDiagnostic(m_list.diagnostics, Severity::Note, std::exchange(m_guardLine, {}),
                      Phrase("include-guard",
                             "UnrealHeaderTool skips everything inside an include guard. It was read here all "
                             "the same. Use #pragma once."));
    } else if (m_current.visibility == Visibility::Hidden && !macro.is(Kind::GeneratedBody)) {
        const auto hiding = std::find_if(m_blocks.rbegin(), m_blocks.rend(),
                                         [](const Block& block) { return block.outer.visibility == Visibility::Read; });
        addDiagnostic(m_list.diagnostics, Severity::Warning, macro.line(),
                      Message(Phrase("macro-in-skipped-block",
                                     "This %1 is not reflected: UnrealHeaderTool skips this branch of #%2 (line %3)."),
                              macro.text(), shortDirective(hiding->directive), hiding->line.number));
    }
}

} // namespace propscope::cpp
