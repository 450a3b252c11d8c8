#include "core/edits/Placement.h"
#include "core/rules/fixes/WhatIf.h"
#include "tests/core/rules/Answers.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

namespace propscope::test {

class FixesTest : public QObject {
    Q_OBJECT

    static QString pick(QRandomGenerator& random, const QStringList& choices)
    {
        return choices[random.bounded(choices.size())];
    }

    static QString randomMacro(QRandomGenerator& random, bool inClass)
    {
        if (random.bounded(12) == 0)
            return "";
        QStringList items{pick(random, {"", "EditAnywhere", "EditDefaultsOnly", "visibledefaultsonly",
                                        "VisibleAnywhere", "EditInstanceOnly"}),
                          pick(random, {"", "", "BlueprintReadOnly", "BlueprintReadWrite"})};
        QStringList others{
            "Interp", "Transient", "SaveGame", "SkipSerialization", "NonTransactional", "Category = \"A, (B)\""};
        if (inClass)
            others +=
                {"DuplicateTransient", "NonPIEDuplicateTransient", "NonPIETransient", "TextExportTransient", "Setter"};
        for (const QString& other : others)
            items.append(random.bounded(5) == 0 ? other : "");
        items.append(
            pick(random, {"", "", "meta = (DeprecatedProperty)", "meta=(ClampMin=0, SequencerHideProperty=true)"}));
        items.removeAll("");
        std::shuffle(items.begin(), items.end(), random);
        return "\tUPROPERTY(" + items.join(pick(random, {", ", ",", ",\n\t\t", " /* a, b */, ", " // why)\n\t\t, "})) +
               ")\n";
    }

    static QString randomHeader(QRandomGenerator& random)
    {
        QString header = "DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnOpen);\nUCLASS()\nclass UDoor : public "
                         "UObject\n{\n\tGENERATED_BODY()\npublic:\n";
        header += "\tUPROPERTY(" +
                  pick(random, {"", "BlueprintAssignable", "BlueprintCallable, meta=(HideInDetailPanel)"}) +
                  ")\n\tFOnOpen OnOpen;\n};\n";
        header += "USTRUCT(BlueprintType)\nstruct FPart\n{\n\tGENERATED_BODY()\n" + randomMacro(random, false) +
                  "\tfloat Inner;\n};\n";
        header += "UCLASS(" +
                  pick(random, {"", "", "HideFunctions=(SetA)", "Blueprintable, HideFunctions=(SetInner, SetA)",
                                "HideFunctions=SetA"}) +
                  ")\n";
        header += "class ALamp : public AActor\n{\n\tGENERATED_BODY()\n" + pick(random, {"public:\n", "private:\n"});
        header += "\tUPROPERTY()\n\tint32 First;\n";
        header += randomMacro(random, true) + "\t" +
                  pick(random, {"float", "bool", "FVector", "UDoor*", "TArray<float>"}) + " A;\n";
        header += randomMacro(random, true) + "\tFPart Part;\n";
        return header +
               pick(random,
                    {"", "", "\tvoid SetA(float V);\n", "\tUFUNCTION()\n\tvoid SetA(float V);\n",
                     "\tUFUNCTION(meta=(DeprecatedFunction, DeprecationMessage=\"No\"))\n\tvoid SetA(float V);\n"}) +
               "};\n";
    }

    static std::optional<QString> patched(const QString& header, const Fix& fix)
    {
        const std::string text = header.toStdString();
        std::vector<Replacement> all;
        for (const TextEdit& edit : fix.textEdits) {
            const auto placed = EditPlacer(text, kNewestEngine).place(edit);
            if (!placed)
                return std::nullopt;
            all.insert(all.end(), placed->begin(), placed->end());
        }
        return putInOrder(all) ? std::optional(toQString(spliced(text, all))) : std::nullopt;
    }

private slots:
    void everyFixKeepsItsPromiseOnceApplied()
    {
        QRandomGenerator random(20261225);
        const EngineVersion versions[] = {{4, 27}, {5, 3}, {5, 5}, {5, 8}};
        int applied = 0;
        for (int round = 0; round < 48; ++round) {
            const QString header = randomHeader(random);
            const EngineVersion version = versions[round % 4];
            const ProjectPtr project = projectOf(header.toStdString(), version);
            const Text subject = round % 3 == 0 ? "ALamp::Part.Inner" : "ALamp::A";
            for (const Question question :
                 {Question::Sequencer, Question::Events, groupOf(Question::Save).questions[random.bounded(11)].question,
                  Question::Pie}) {
                for (const Fix& fix : explanationOf(*project, subject, question).fixes) {
                    const auto mended = patched(header, fix);
                    const QString context = header + toQString(fix.diff);
                    QVERIFY2(mended, qPrintable(context));
                    const ProjectPtr reread = projectOf(mended->toStdString(), version);
                    QVERIFY2(reread->problems().empty(), qPrintable(context));
                    QVERIFY2(judge(Overlay(*reread), subjectOf(*reread, subject), question) == fix.promised,
                             qPrintable(context));
                    ++applied;
                }
            }
        }
        QVERIFY(applied > 100);
    }

    void anEditSettlesNoFlagThatAMissingParentCouldSet()
    {
        const ProjectPtr project = projectOf("UCLASS() class ALamp : public AVendorLamp { GENERATED_BODY() public:\n"
                                             "UPROPERTY(BlueprintReadOnly) float Glow;\n};");
        const Subject subject = subjectOf(*project, "ALamp::Glow");
        const Property& glow = subject.leaf();
        const std::vector<Edit> edits{{Edit::Kind::RemoveSpecifier, "BlueprintReadOnly", &glow}};
        // A Const parent would make it read-only all the same.
        QCOMPARE(Overlay(*project, project->version(), edits).flag(glow, PropertyFlag::BlueprintReadOnly),
                 Presence::Unknown);
    }

    void whatIfChangesVerdictsAndTheLine()
    {
        const ProjectPtr project = projectOf("UCLASS() class ALamp : public AActor { GENERATED_BODY() public:\n"
                                             "UPROPERTY(EditDefaultsOnly, Category = Light) float Glow;\n};");
        const Subject subject = subjectOf(*project, "ALamp::Glow");
        WhatIf whatIf(*project, subject);
        QCOMPARE(whatIf.setterName(), "SetGlow");
        whatIf.supposeSetter(true);
        QCOMPARE(judge(whatIf.overlay(), subject, Question::Sequencer), Verdict::No);
        whatIf.setSpecifier("EditAnywhere", true);
        whatIf.setSpecifier("Transient", true);
        QCOMPARE(judge(whatIf.overlay(), subject, Question::Sequencer), Verdict::Yes);
        QCOMPARE(judge(whatIf.overlay(), subject, Question::Pie), Verdict::No);
        QCOMPARE(whatIf.macroLine(), "UPROPERTY(EditAnywhere, Transient, Category = Light)");

        whatIf.setSpecifier("EditDefaultsOnly", true);
        whatIf.setSpecifier("Transient", false);
        whatIf.supposeSetter(false);
        QVERIFY(!whatIf.changed());
    }

    void whatIfWorksOnGivenFlags()
    {
        const ProjectPtr project = projectOf("");
        const Subject subject = subjectOf(*project, "ULightComponent::Temperature");
        WhatIf whatIf(*project, subject);
        whatIf.setSpecifier("Interp", false);
        QVERIFY(!whatIf.overlay().flags(subject.leaf()).has(PropertyFlag::Interp));
        QCOMPARE(whatIf.macroLine(), "UPROPERTY(EditAnywhere, BlueprintReadOnly)");
    }
};

PROPSCOPE_SUITE(FixesTest)

} // namespace propscope::test

#include "FixesTest.moc"
