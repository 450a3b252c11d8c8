#pragma once

#include "core/output/explain/ExplainedSelection.h"
#include "core/output/explain/TerminalText.h"

namespace propscope::report {

void showDetails(TerminalText& out, const std::vector<Detail>& details);

/// Puts explanations into text that is about the declaration at `home`, whose place is therefore not repeated.
class ExplanationText {
public:
    ExplanationText(TerminalText& out, Location home) : m_out(out), m_home(home) {}

    void write(const Explanation& explanation);
    void writeSteps(const std::vector<Step>& steps);
    /// `scope` goes before the sentence, and says what it is about.
    void writeStep(const Step& step, Text scope = {});

private:
    void writeStep(Bullet bullet, const Step& step, Text scope);
    void writeFix(const Fix& fix, std::size_t number);
    void writeSection(const Section& section);

    TerminalText& m_out;
    Location m_home;
};

} // namespace propscope::report
