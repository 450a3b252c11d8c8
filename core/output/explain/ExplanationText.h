#pragma once

#include "core/output/explain/Dossier.h"
#include "core/output/explain/Page.h"

namespace propscope::report {

void showDetails(Page& page, const std::vector<Detail>& details);

/// Puts explanations on a page that is about the declaration at `home`, whose place is therefore not repeated.
class ExplanationText {
public:
    ExplanationText(Page& page, Location home) : m_page(page), m_home(home) {}

    void write(const Explanation& explanation);
    void writeSteps(const std::vector<Step>& steps);
    /// `scope` goes before the sentence, and says what it is about.
    void writeStep(const Step& step, Text scope = {});

private:
    void writeStep(Bullet bullet, const Step& step, Text scope);
    void writeFix(const Fix& fix, std::size_t number);
    void writeSection(const Section& section);

    Page& m_page;
    Location m_home;
};

} // namespace propscope::report
