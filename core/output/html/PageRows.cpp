#include "core/output/html/PageRows.h"

#include "core/rules/Rules.h"

namespace propscope::report {
namespace {

constexpr int kDeepestMember = 4;
constexpr std::size_t kFewestMembers = 2'000;
constexpr std::size_t kMembersForEachRow = 3;
constexpr std::size_t kMostMembers = 10'000;

std::size_t memberCountOf(const Property& property)
{
    std::size_t count = 0;
    for (const Type* type = structOf(property); type; type = type->parent)
        count += type->properties.size() + type->plainMembers.size();
    return count;
}

} // namespace

std::vector<PageRow> pageRowsOf(const Contents& contents)
{
    std::size_t room = std::min(kFewestMembers + kMembersForEachRow * contents.rows.size(), kMostMembers);
    std::vector<PageRow> rows;
    rows.reserve(contents.rows.size() + room);
    for (const Row& row : contents.rows)
        rows.push_back({row.subject(), row.verdicts});

    const Overlay overlay(contents.project);
    std::size_t levelStart = 0;
    for (int depth = 0; depth < kDeepestMember; ++depth) {
        std::vector<std::pair<std::size_t, std::size_t>> holdersBySize;
        for (; levelStart < rows.size(); ++levelStart) {
            if (const std::size_t count = memberCountOf(rows[levelStart].subject.leaf()); count > 0)
                holdersBySize.emplace_back(count, levelStart);
        }
        std::ranges::sort(holdersBySize);
        for (const auto& [count, holder] : holdersBySize) {
            if (count > room)
                break;
            room -= count;
            for (const Property* member : rows[holder].subject.members()) {
                Subject subject = rows[holder].subject.child(*member);
                const Verdicts verdicts = judge(overlay, subject);
                rows.push_back({std::move(subject), verdicts, holder});
            }
        }
    }
    return rows;
}

} // namespace propscope::report
