#include "core/model/facts/Targeting.h"
#include "core/rules/fixes/WhatIf.h"
#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"
#include "tests/support/packages/Packages.h"

namespace propscope::test {

class BlueprintRulesTest : public QObject {
    Q_OBJECT

    static ProjectPtr projectWith(const BlueprintSpec& blueprint)
    {
        return projectOf(std::vector<LiteralFile>{{"BP_Lamp.uasset", packageOf(blueprint).toStdString()}});
    }

    static BlueprintSpec lamp()
    {
        return {.name = "BP_Lamp", .parent = "/Script/Engine.Actor", .variables = {{.name = "Heat"}}};
    }

private slots:
    void fixesUseTheEditorsWords()
    {
        const Explanation explanation = explanationOf(*projectWith(lamp()), "BP_Lamp::Heat", Question::Sequencer);
        QCOMPARE(explanation.fixes.size(), 2U);
        QVERIFY(
            explanation.fixes[0].message.english().starts_with("To animate it, tick Expose to Cinematics on Heat."));
        QVERIFY(explanation.fixes[0].message.english().contains("Run Construction Script in Sequencer"));
        QVERIFY(explanation.fixes[1].message.english().contains(
            "tick Instance Editable on Heat, and add a setter to BP_Lamp"));
        QCOMPARE(explanation.fixes[0].diff, "");
    }

    void knowsAnActorWhoseParentIsMissing()
    {
        BlueprintSpec blueprint = lamp();
        blueprint.parent = "/Script/Stage.Fixture";
        const auto slotVerdict = [&blueprint] {
            return explanationOf(*projectWith(blueprint), "BP_Lamp::Heat", Question::SaveGameSlot).verdict;
        };
        QCOMPARE(slotVerdict(), Verdict::Unknown);
        blueprint.variables.push_back({.name = "DefaultSceneRoot"});
        QCOMPARE(slotVerdict(), Verdict::No);
    }

    void exposureUsesTheEditorsWords()
    {
        const ProjectPtr project = projectWith(lamp());
        QCOMPARE(explanationOf(*project, "BP_Lamp::Heat", Question::EditDefaults).verdict, Verdict::Yes);
        QCOMPARE(explanationOf(*project, "BP_Lamp::Heat", Question::GraphSet).verdict, Verdict::Yes);
        QCOMPARE(explanationOf(*project, "BP_Lamp::Heat", Question::EditInstance).fixes.at(0).message.english(),
                 "To edit it on a placed instance, tick Instance Editable on Heat.");
    }

    void whatIfOffersTheEditorsCheckboxes()
    {
        const ProjectPtr project = projectWith(lamp());
        WhatIf whatIf(*project, subjectOf(*project, "BP_Lamp::Heat"));
        std::vector<Text> labels;
        for (const WhatIfSwitch& entry : whatIf.switches())
            labels.push_back(entry.label);
        QCOMPARE(joined(labels, ", "), "Expose to Cinematics, Instance Editable, Blueprint Read Only, Replicated, "
                                       "Config Variable, Transient, SaveGame");
        whatIf.setSpecifier("EditAnywhere", true);
        QCOMPARE(whatIf.macroLine(), "tick Instance Editable on Heat");
        whatIf.setSpecifier("EditAnywhere", false);
        QVERIFY(!whatIf.changed());
    }

    void aMacroLibraryHasNoEvents()
    {
        BlueprintSpec library = lamp();
        library.variables = {{.name = "Box", .type = {.category = "object", .object = "/Script/Engine.BoxComponent"}}};
        QCOMPARE(explanationOf(*projectWith(library), "BP_Lamp::Box", Question::Events).verdict, Verdict::Yes);
        library.blueprintType = "BPTYPE_MacroLibrary";
        QCOMPARE(explanationOf(*projectWith(library), "BP_Lamp::Box", Question::Events).verdict, Verdict::No);
    }

    void aBlueprintThatNamesTheTargetingStructIsAUse()
    {
        BlueprintSpec ability = lamp();
        QVERIFY(projectWith(ability)->facts<fact::TargetingUse>().empty());
        ability.functions = {{.name = "MakeTargetLocationInfoFromOwnerActor"}};
        QCOMPARE(projectWith(ability)->facts<fact::TargetingUse>("BP_Lamp").size(), 1U);
    }
};

PROPSCOPE_SUITE(BlueprintRulesTest)

} // namespace propscope::test

#include "BlueprintRulesTest.moc"
