#include "core/targeting/Uses.h"
#include "core/base/QtText.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

namespace propscope::test {

class UsesTest : public QObject {
    Q_OBJECT

private slots:
    void listsEachLineOnceAndMarksADeadWrite()
    {
        const ProjectPtr project =
            projectOf({{"Aim.h", "UCLASS()\n"
                                 "class UAim : public UObject {\n"
                                 "GENERATED_BODY()\n"
                                 "UPROPERTY() TArray<FGameplayAbilityTargetingLocationInfo> Starts;\n"
                                 "UPROPERTY() FTransform Other;\n"
                                 "UFUNCTION() void Use(\n"
                                 "const FGameplayAbilityTargetingLocationInfo& Start);\n"
                                 "};\n"},
                       {"Aim.cpp", "void UAim::Fire()\n{\n"
                                   "auto Info = MakeTargetLocationInfoFromOwnerActor();\n"
                                   "Info.LiteralTransform = Other;\n}\n"}});
        QStringList lines;
        for (const targeting::Use& use : targeting::findUses(*project))
            lines.append(
                toQString(concat(use.location.toString(), " ", use.scope, use.warning.empty() ? "" : " dead")));
        QCOMPARE(lines, QStringList({"Aim.cpp:4 UAim::Fire dead", "Aim.cpp:3 UAim::Fire", "Aim.h:4 UAim::Starts",
                                     "Aim.h:7 UAim"}));
    }
};

PROPSCOPE_SUITE(UsesTest)

} // namespace propscope::test

#include "UsesTest.moc"
