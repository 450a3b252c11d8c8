#include "core/checks/policy/CheckIds.h"

#include "core/checks/policy/ReadingChecks.h"

namespace propscope::checks {

CheckIds::CheckIds(const Project& project)
{
    for (const CheckInfo& check : allChecks())
        m_ids.push_back(check.id);
    std::ranges::copy(readingDiagnosticIds(), std::back_inserter(m_ids));
    for (const Problem& problem : project.problems())
        m_ids.emplace_back(problem.id);
    std::ranges::sort(m_ids);
    m_ids.erase(std::ranges::unique(m_ids).begin(), m_ids.end());
}

Message CheckIds::describeUnknown(Text id) const
{
    if (const std::vector<Text> meant = nearMisses(id, m_ids, 1); !meant.empty())
        return {Phrase("unknown-check", "There is no check \"%1\". Did you mean %2?"), id, meant.front()};
    return {Phrase("unknown-check", "There is no check \"%1\". `propscope-cli check --list` names them all."), id};
}

} // namespace propscope::checks
