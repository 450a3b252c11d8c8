#pragma once

#include "core/report/explain/Dossier.h"
#include "core/report/explain/Page.h"

namespace propscope::report {

/// Puts explanations on a page that is about the declaration at `home`, whose place is therefore not repeated.
class ExplanationText {
public:
    ExplanationText(Page& page, Location home) : m_page(page), m_home(home) {}

    void write(const Explanation& explanation);
    void writeSteps(const std::vector<Step>& steps);
    /// The eleven operations: an overview, then each distinct reasoning once.
    void writeSurvival(const Dossier& dossier);

private:
    void writeStep(Bullet bullet, const Step& step);
    void writeSections(const std::vector<Section>& sections);
    void writeFixes(const std::vector<Fix>& fixes);
    void writeNotes(const std::vector<Step>& notes);

    Page& m_page;
    Location m_home;
};

} // namespace propscope::report
