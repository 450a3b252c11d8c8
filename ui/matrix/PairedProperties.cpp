#include "ui/matrix/PairedProperties.h"

#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "ui/widgets/theme/Marks.h"

#include <unordered_map>

namespace propscope::ui {
namespace {

void describePair(PropertyPair& pair, const Project& project, const std::array<const Type*, 2>& types,
                  const CellSource* defaults)
{
    std::array<Verdicts, 2> verdicts;
    const bool inBoth = pair.properties[0] && pair.properties[1];
    for (const std::size_t side : {0U, 1U}) {
        if (!pair.properties[side])
            continue;
        const Subject subject{types[side], {pair.properties[side]}};
        const QString value = defaults ? defaults->text(subject) : QString();
        pair.descriptions[side] = toQString(subject.leaf().typeName) + (value.isEmpty() ? value : " = " + value);
        if (inBoth)
            verdicts[side] = judge(Overlay(project), subject);
    }
    if (!inBoth)
        return;
    for (const std::size_t side : {0U, 1U}) {
        QStringList parts{pair.descriptions[side]};
        for (const QuestionInfo& info : allQuestions()) {
            if (verdicts[0][info.question] != verdicts[1][info.question])
                parts << info.label.translated() + ": " + markTitle(markOf(verdicts[side][info.question]));
        }
        for (const PropertyFlag flag : flagsIn(pair.properties[side]->flags.without(pair.properties[1 - side]->flags)))
            parts << toQString(flagName(flag));
        pair.descriptions[side] = parts.join(" · ");
    }
}

} // namespace

std::vector<PropertyPair> pairProperties(const Project& project, const std::array<const Type*, 2>& types,
                                         const CellSource* defaults)
{
    std::vector<PropertyPair> pairs;
    std::unordered_map<Text, std::size_t> places;
    for (const bool fromProject : {true, false}) {
        for (const std::size_t side : {0U, 1U}) {
            for (const Type* owner = types[side]; owner; owner = owner->parent) {
                if (owner->isFromProject() != fromProject)
                    continue;
                for (const Property& property : owner->properties) {
                    const auto [place, isNew] = places.try_emplace(property.name(), pairs.size());
                    PropertyPair& pair =
                        isNew ? pairs.emplace_back(PropertyPair{property.name()}) : pairs[place->second];
                    if (!pair.properties[side])
                        pair.properties[side] = &property;
                }
            }
        }
    }
    for (PropertyPair& pair : pairs)
        describePair(pair, project, types, defaults);
    return pairs;
}

} // namespace propscope::ui
