#pragma once

UENUM()
enum class EWick : uint8 { Dry, Wet };

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	bool bPlain = false;

	UPROPERTY()
	bool bFlickers = false;

	UPROPERTY(EditAnywhere)
	EWick Wick = EWick::Dry;

	UFUNCTION()
	bool IsLit() const;

	UPROPERTY(EditAnywhere, meta = (EditCondition = "bPlain"))
	float NamesPlainMember = 0;

	UPROPERTY(EditAnywhere, meta = (EditCondition = "Wick == EWick::Wet && !bFlicker"))
	float Mistyped = 0;

	UPROPERTY(EditAnywhere, meta = (EditCondition = "bflickers || (Mistyped > 0.5f && !bHidden) || Owner != nullptr"))
	float Sound = 0;

	UPROPERTY(EditAnywhere, meta = (EditCondition = "IsLit"))
	float NamesFunction = 0;

	UPROPERTY(EditAnywhere, meta = (EditCondition = "false"))
	float Never = 0;
};

USTRUCT()
struct FShade
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, meta = (EditCondition = "bFlickers"))
	float NamesItsHoldersMember = 0;
};

UCLASS()
class AForeignLamp : public AVendorLamp
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, meta = (EditCondition = "bOfTheParent"))
	float MayBeRight = 0;
};

UENUM()
enum class EGlow : uint8 { Dim, Bright };

USTRUCT()
struct FDimmer
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	EGlow Glow = EGlow::Dim;

	UPROPERTY(EditAnywhere, meta = (EditCondition = "Glow == EGlow::Dim || Glow == EGlow::Blinding"))
	float NamesLostEnumerator = 0;
};
