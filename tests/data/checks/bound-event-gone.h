#pragma once

// ChecksTest adds a Blueprint of ALamp that binds events of these, and of a variable Shade.
DECLARE_DYNAMIC_MULTICAST_DELEGATE(FTell);

UCLASS()
class UWick : public UActorComponent
{
	GENERATED_BODY()
public:
	UPROPERTY(BlueprintAssignable)
	FTell OnBurntOut;
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(VisibleAnywhere)
	UWick* Wick;
	UPROPERTY(VisibleAnywhere)
	UFromAnotherPlugin* Foreign;
};
