#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
private:
	UPROPERTY(BlueprintReadOnly)
	float Glow;
	UPROPERTY(BlueprintReadWrite, meta = (AllowPrivateAccess = "false"))
	float Heat;

	// Near misses.
	UPROPERTY(BlueprintReadOnly, meta = (AllowPrivateAccess))
	float Oil;
	UPROPERTY(Interp)
	float Soot;
protected:
	UPROPERTY(BlueprintReadWrite)
	float Smoke;
};
