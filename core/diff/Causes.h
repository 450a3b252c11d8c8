#pragma once

#include "core/diff/Pairing.h"
#include "core/link/Overlay.h"
#include "core/rules/Question.h"

namespace propscope::diff {

/// Tells which of the differences around a subject made its behaviour change.
class Causes {
public:
    Causes(const Both<Overlay>& overlays, const Both<Subject>& subject);

    /// The questions must all have gone from the one verdict to the other.
    std::vector<Message> ofVerdicts(Questions questions, Both<Verdict> verdict);
    std::vector<Message> ofPlayback();

    /// Whether the property's type changed, and no answer so far has said so.
    bool hasUntoldTypeChange() const;
    /// The changes to the property's flags that no answer so far has accounted for.
    std::vector<Message> untoldFlagChanges();

private:
    enum class Sort : std::uint8_t { Specifier, Function, Version, Reflection, ValueType, Other };

    struct Difference {
        Sort sort = Sort::Other;
        Message message;
        /// Either makes the difference in the old project, or undoes it in the new one.
        Both<std::optional<Edit>> edit;
        /// The flags of the subject's own property that it accounts for.
        PropertyFlags flags;
        bool ofLeaf = false;
        bool told = false;
    };

    void addMemberDifferences(const Property& before, const Property& after);
    PropertyFlags addSpecifierDifferences(const Property& before, const Property& after, PropertyFlags changed);
    void addFlagDifferences(PropertyFlags changed, const Property& after);
    void addSetterDifferences();
    void addClassDifferences();

    bool decides(const Difference& difference, Question question, Both<Verdict> verdict) const;
    Message decidingStep(Question question) const;
    template <typename Predicate>
    std::vector<Message> tell(Predicate isCause);

    const Both<Overlay>& m_overlays;
    const Both<Subject>& m_subject;
    std::vector<Difference> m_differences;
};

/// The flags that differ, less those that either side does not know and those that only mirror the type's spelling.
PropertyFlags changedFlags(const Property& before, const Property& after);

/// With the size of a static array.
std::string shownType(const Property& property);

} // namespace propscope::diff
