package cli

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/roost-server/roost/domain"
	"github.com/roost-server/roost/domain/ptr"
	"github.com/roost-server/roost/internal/files/memoryfile"
	"github.com/roost-server/roost/sdk"
)

func budgetsCommand(sys System) *cobra.Command {
	set := &cobra.Command{
		Use:   "set PERIOD USD",
		Short: "Cap what a tenant or a person spends in a UTC day or month",
		Example: `  roost budgets set month 200 --tenant acme
  roost budgets set day 0.5 --each end-user`,
	}
	lift := &cobra.Command{Use: "lift PERIOD", Short: "Take a budget away, so that any default applies"}
	return listing("budgets", "List the budgets of tenants and end users, and set or lift one", listBudgetsCommand, sys,
		showBudgetsCommand(sys), changeBudgetCommand(sys, set), changeBudgetCommand(sys, lift))
}

func listBudgetsCommand(sys System) *cobra.Command {
	var tenant string
	cmd := &cobra.Command{Use: "list", Short: "List the budgets that have been set, and the defaults"}
	addTenant(cmd, &tenant, "only those within this tenant")
	return asClient(sys, cmd, listOf("No budgets. `roost budgets set` makes one.", "FOR,PERIOD,LIMIT", budgetRow,
		func(ctx context.Context, c *client, _ []string) ([]sdk.Budget, error) {
			return collect(c.within(tenant).Budgets(ctx))
		}))
}

func budgetRow(b sdk.Budget) []string {
	return []string{formatHolder(b), enumWord(b.Period), dollars(b.Usd)}
}

func formatHolder(b sdk.Budget) string {
	who := domain.Person{Tenant: ptr.Or(b.Tenant, ""), EndUser: ptr.Or(b.EndUser, "")}
	if b.IsDefault {
		return strings.TrimSpace("each " + enumWord(b.Holder) + " " + labelled("of", who.Tenant))
	}
	return formatPerson(who)
}

func dollars(usd float64) string { return "$" + strconv.FormatFloat(usd, 'f', -1, 64) }

func showBudgetsCommand(sys System) *cobra.Command {
	var who domain.Person
	cmd := &cobra.Command{Use: "show", Short: "Show the budgets that bind a tenant or a person, with what has been spent"}
	addHolder(cmd, &who)
	row := func(s sdk.BudgetStanding) []string {
		return append(budgetRow(s.Budget), fmt.Sprintf("$%.4f", s.SpentUsd), formatOptional(&s.ResetsAt))
	}
	return asClient(sys, cmd, listOf("No budget applies.", "FOR,PERIOD,LIMIT,SPENT,RESETS", row,
		func(ctx context.Context, c *client, _ []string) ([]sdk.BudgetStanding, error) {
			res, err := sdk.GetBudgetStandings(ctx, c, optional(who.Tenant), optional(who.EndUser))
			return res.BudgetStandings, err
		}))
}

// changeBudgetCommand sets a budget if cmd takes an amount, and otherwise lifts it.
func changeBudgetCommand(sys System, cmd *cobra.Command) *cobra.Command {
	var who domain.Person
	var each sdk.BudgetHolder
	addHolder(cmd, &who)
	cmd.Flags().Var(enum(&each, sdk.AllBudgetHolder...), "each", "the default for those who have no budget of their own")
	return asClient(sys, cmd, func(ctx context.Context, c *client, args []string) error {
		period, usd, err := parseBudget(args)
		switch {
		case err != nil:
			return err
		case each == "" && who != domain.Person{}:
			_, err = sdk.SetBudget(ctx, c, optional(who.Tenant), optional(who.EndUser), period, usd)
		case each != "" && who.EndUser == "":
			_, err = sdk.SetDefaultBudget(ctx, c, each, optional(who.Tenant), period, usd)
		default:
			return exitf(exitUsage, "say whose budget it is with --tenant, --end-user or both, or a default's with --each")
		}
		if err != nil {
			return err
		}
		holder := formatHolder(sdk.Budget{Holder: each, Tenant: &who.Tenant, EndUser: &who.EndUser, IsDefault: each != ""})
		result := map[string]any{"period": period, "usd": usd}
		if usd == nil {
			return c.printResult(result, "%s: the budget for a %s is lifted", holder, enumWord(period))
		}
		return c.printResult(result, "%s: %s a %s", holder, dollars(*usd), enumWord(period))
	})
}

func parseBudget(args []string) (sdk.BudgetPeriod, *float64, error) {
	period, err := memoryfile.Enum(args[0], sdk.AllBudgetPeriod)
	if err != nil {
		return "", nil, exitf(exitUsage, "PERIOD %v", err)
	}
	if len(args) == 1 {
		return period, nil, nil
	}
	usd, err := strconv.ParseFloat(args[1], 64)
	if err != nil || math.IsNaN(usd) || math.IsInf(usd, 0) {
		return "", nil, exitf(exitUsage, "USD must be a number such as 12.50, not %q", args[1])
	}
	return period, &usd, nil
}
