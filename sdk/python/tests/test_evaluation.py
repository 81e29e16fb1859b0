import base64
from datetime import UTC, datetime

from support import Case

from roost import errors


class Evaluation(Case):
    def test_goes_from_a_thumbs_down_to_a_canary(self):
        self.apply()
        kim, bob = (self.connect(self.client.create_client_token(self.name, name).token) for name in ("kim", "bob"))
        execution = kim.run(self.name, "Hello")
        self.assertEqual(kim.score(execution.id, "thumbs", 0, comment="Curt").source, "END_USER")
        self.assertRaises(errors.NotFound, bob.score, execution.id, "thumbs", 1)
        self.assertEqual([score.comment for score in self.client.scores(execution.id)], ["Curt"])
        since = datetime(2024, 1, 1, tzinfo=UTC)
        (disliked,) = self.client.executions(agent_id=self.name, score={"name": "thumbs", "max": 0}, since=since)
        self.assertEqual(self.client.version_stats(self.name)[0].scores[0].count, 1)

        self.client.add_cases(self.name, [{"name": "a", "from_execution": disliked.id, "expect": {"contains": ["hello"]}}])
        file = base64.b64encode(b"name,message,contains\nb,Hi,never said").decode()
        self.assertEqual(self.client.import_cases(dataset=self.name, name="cases.csv", data=file).cases, 1)
        self.assertEqual([case.message for case in self.client.cases(self.name)], ["Hello", "Hi"])

        self.client.update_agent(self.name, config={"instructions": "Be kind."})
        self.client.deploy_agent(self.name, share=0)
        replay = self.client.wait(self.client.replay(execution.id, version=2).id)
        self.assertEqual((replay.text, replay.replay.divergences), (execution.text, 0))
        started = self.client.run_experiment(agent_id=self.name, dataset_id=self.name, versions=[1, 2])
        candidate = self.client.wait_for_experiment(started.id).arms[1]
        self.assertEqual((candidate.passed, candidate.failed, candidate.comparison.verdict), (1, 1, "INCONCLUSIVE"))
        self.assertEqual([result.case.name for result in self.client.case_results(started.id)], ["b", "a"])

        agent = self.client.deploy_agent(self.name, version=2, share=0.1)
        self.assertEqual((agent.version, agent.last_canary.version, agent.last_canary.status), (1, 2, "RUNNING"))
